package alfonso.backoffice.reports;

import alfonso.messages.money.Currencies;
import alfonso.platform.store.csv.Csv;
import alfonso.platform.store.sql.Sql;
import alfonso.platform.store.transaction.Database;
import alfonso.platform.web.Answer;
import alfonso.platform.web.Page;
import alfonso.platform.web.Parameters;
import alfonso.platform.web.TimeRange;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.Response;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the operator has earned, by currency and game. */
@Path("/v1/reports/revenue")
public class RevenueResource {
    /**
     * @param day in UTC, where the report is by day
     * @param revenue the rake from players and the house's result: all that the players have lost
     */
    public record Line(
            @Nullable String day,
            String currency,
            String rules,
            long games,
            long buyIns,
            long rake,
            long house,
            long revenue) {}

    private enum Split {
        DAY
    }

    private static final String SUMS = """
            select %s as day, currency, rules, count(*) as games, sum(buy_ins) as buy_ins, sum(rake) as rake, sum(house) as house
            from games where %s group by 1, 2, 3 order by 1, 2, 3""";

    private final Database database;
    private final Sql sql;
    private final Currencies currencies;
    private final ReportFreshness freshness;

    RevenueResource(Database database, Sql sql, Currencies currencies, ReportFreshness freshness) {
        this.database = database;
        this.sql = sql;
        this.currencies = currencies;
        this.freshness = freshness;
    }

    @GET
    public Response read(
            @BeanParam TimeRange period,
            @QueryParam("currency") @Nullable String currency,
            @QueryParam("by") @Nullable String by,
            @BeanParam Csv.Choice format) {
        ReportScope scope = ReportScope.of(period, currency, currencies);
        String day = Parameters.choice("by", by, Split.class).isPresent()
                ? "cast(cast(settled_at at time zone 'UTC' as date) as text)"
                : "cast(null as text)";
        boolean asCsv = format.isCsv();
        freshness.require();
        List<Line> lines = database.read(
                () -> sql.query(SUMS.formatted(day, ReportScope.CONDITION), RevenueResource::line, scope.parameters()));
        if (!asCsv) {
            return Answer.ok(Page.whole(lines)).toResponse();
        }
        Csv csv = new Csv().row("day", "currency", "rules", "games", "buyIns", "rake", "house", "revenue");
        lines.forEach(line -> csv.row(
                line.day(),
                line.currency(),
                line.rules(),
                line.games(),
                line.buyIns(),
                line.rake(),
                line.house(),
                line.revenue()));
        return csv.answer().build();
    }

    private static Line line(ResultSet row) throws SQLException {
        long rake = row.getLong("rake");
        long house = row.getLong("house");
        return new Line(
                row.getString("day"),
                row.getString("currency"),
                row.getString("rules"),
                row.getLong("games"),
                row.getLong("buy_ins"),
                rake,
                house,
                rake + house);
    }
}
