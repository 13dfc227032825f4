package alfonso.backoffice.reports;

import alfonso.messages.access.PlayerIds;
import alfonso.messages.money.Currencies;
import alfonso.platform.store.sql.Sql;
import alfonso.platform.store.transaction.Database;
import alfonso.platform.web.Page;
import alfonso.platform.web.Paging;
import alfonso.platform.web.TimeRange;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.QueryParam;
import java.sql.ResultSet;
import java.sql.SQLException;
import org.jspecify.annotations.Nullable;

/** Pairs of players by how much has gone from one to the other, which is how money is passed on by losing on purpose. */
@Path("/v1/reports/pairs")
public class PairsResource {
    /**
     * @param amount what {@code from} has lost to {@code to}, less what has come back
     * @param lost in how many of their {@code games} it was {@code from} who lost. The last two count among those
     */
    public record Pair(
            String currency,
            String from,
            String to,
            long amount,
            long games,
            long lost,
            long earlyResignations,
            long timeouts) {}

    private static final String PAIRS = """
            with one_way as (
                select currency, loser, winner, sum(amount) as amount, count(*) as games,
                       count(*) filter (where early_resignation) as early, count(*) filter (where timeout) as timeouts
                from games join losses on game = id where %s and ? in ('', loser, winner) group by 1, 2, 3)
            select there.*, there.amount - coalesce(back.amount, 0) as net, there.games + coalesce(back.games, 0) as met
            from one_way there
            left join one_way back on (back.currency, back.loser, back.winner) = (there.currency, there.winner, there.loser)
            where (there.amount, there.winner) > (coalesce(back.amount, -1), there.loser)
            order by net desc, there.currency, there.loser, there.winner offset ? limit ?""".formatted(ReportScope.CONDITION);

    private final Database database;
    private final Sql sql;
    private final Currencies currencies;
    private final ReportFreshness freshness;

    PairsResource(Database database, Sql sql, Currencies currencies, ReportFreshness freshness) {
        this.database = database;
        this.sql = sql;
        this.currencies = currencies;
        this.freshness = freshness;
    }

    @GET
    public Page<Pair> read(
            @BeanParam TimeRange period,
            @QueryParam("currency") @Nullable String currency,
            @QueryParam("player") @Nullable String player,
            @BeanParam Paging paging) {
        long skipped = paging.position().orElse(0);
        Object[] parameters = ReportScope.of(period, currency, currencies)
                .parameters(player == null ? "" : PlayerIds.require("player", player), skipped, paging.probeSize());
        freshness.require();
        return paging.page(
                database.read(() -> sql.query(PAIRS, PairsResource::pair, parameters)),
                pair -> skipped + paging.size(),
                pair -> pair);
    }

    private static Pair pair(ResultSet row) throws SQLException {
        return new Pair(
                row.getString("currency"),
                row.getString("loser"),
                row.getString("winner"),
                row.getLong("net"),
                row.getLong("met"),
                row.getLong("games"),
                row.getLong("early"),
                row.getLong("timeouts"));
    }
}
