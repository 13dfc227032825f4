package alfonso.lobby.ratings;

import alfonso.games.Rules;
import alfonso.lobby.players.Profiles;
import alfonso.lobby.players.Viewers;
import alfonso.lobby.ratings.domain.Rating;
import alfonso.messages.access.Caller;
import alfonso.messages.access.Viewer;
import alfonso.messages.problems.ProblemException;
import alfonso.platform.store.sql.Sql;
import alfonso.platform.store.transaction.Database;
import alfonso.platform.web.Page;
import alfonso.platform.web.Paging;
import jakarta.inject.Singleton;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Shows ratings to those who may see their players. */
@Singleton
public final class Leaderboards {

    /** The players' own rows may be missing, in a database that was rebuilt from the logs. */
    private static final String RANKED = """
            from ratings left join players on id = player
            where rules = ? and suspended is not true and erased is not true
              and not exists (select from exclusions where exclusions.player = ratings.player and excluded_until > now())
              and (? or player = ? or exists (
                select from sittings where sittings.player = ratings.player and currency = any (?)))""";

    private static final String PAGE = """
            select player, name, rating, deviation, volatility, games,
                array(select currency from sittings where sittings.player = ratings.player) as sat_in
            %s order by rating desc, player offset ? limit ?""".formatted(RANKED);

    private record Line(String player, @Nullable String name, Rating rating, int games, List<String> satIn) {
        static Line in(ResultSet row) throws SQLException {
            return new Line(
                    row.getString("player"), row.getString("name"), ratingIn(row), row.getInt("games"), List.of((String
                                    [])
                            row.getArray("sat_in").getArray()));
        }

        long shownRating() {
            return Math.round(rating.rating());
        }
    }

    private final Database database;
    private final Sql sql;
    private final Viewers viewers;
    private final Profiles profiles;

    Leaderboards(Database database, Sql sql, Viewers viewers, Profiles profiles) {
        this.database = database;
        this.sql = sql;
        this.viewers = viewers;
        this.profiles = profiles;
    }

    /** Ranks count only those whom the caller may see, since a gap would tell of the others. */
    public Page<Standing> of(Rules rules, Caller caller, Paging paging) {
        long skipped = paging.position().orElse(0);
        return database.read(() -> {
            Viewer viewer = viewers.of(caller);
            List<Line> lines = sql.query(PAGE, Line::in, ranked(rules, viewer, skipped, paging.probeSize()));
            return paging.page(lines, line -> skipped + paging.size(), line -> line)
                    .filter(line -> viewer.seesPlayer(line.player(), line.satIn()))
                    .map(ranking(lines, skipped, above(lines, skipped, rules, viewer)));
        });
    }

    public List<RatingView> ratingsOf(String player, Caller caller) {
        return database.read(() -> {
            if (profiles.find(List.of(player)).namesFor(viewers.of(caller)).isEmpty()) {
                throw ProblemException.notFound("player", player);
            }
            return sql.query(
                    "select * from ratings where player = ? order by rules",
                    row -> RatingView.of(row.getString("rules"), ratingIn(row), row.getInt("games")),
                    player);
        });
    }

    /** Equal ratings share a rank. Those that open the page may share it with the page before. */
    private static Function<Line, Standing> ranking(List<Line> lines, long skipped, long aboveFirst) {
        return line -> {
            long aboveHere = lines.stream()
                    .filter(other -> other.shownRating() > line.shownRating())
                    .count();
            long rank = 1 + (aboveHere == 0 ? aboveFirst : skipped + aboveHere);
            return Standing.of((int) rank, line.player(), line.name(), line.rating(), line.games());
        };
    }

    /** How many have a higher rating than the first line. */
    private long above(List<Line> lines, long skipped, Rules rules, Viewer viewer) {
        if (lines.isEmpty() || skipped == 0) {
            return 0;
        }
        double higher = (double) lines.get(0).shownRating() + 0.5;
        return sql.values("select count(*) " + RANKED + " and rating >= ?", Long.class, ranked(rules, viewer, higher))
                .get(0);
    }

    /** The parameters of {@link #RANKED}, and then those of the rest of its query. */
    private static Object[] ranked(Rules rules, Viewer viewer, Object... rest) {
        Stream<Object> own = Stream.of(
                rules.id(),
                viewer.seesEveryPlayer(),
                Objects.requireNonNullElse(viewer.player(), ""),
                viewer.publicCurrencies().toArray(String[]::new));
        return Stream.concat(own, Stream.of(rest)).toArray();
    }

    private static Rating ratingIn(ResultSet row) throws SQLException {
        return new Rating(row.getDouble("rating"), row.getDouble("deviation"), row.getDouble("volatility"));
    }
}
