package alfonso.ledger.books;

import static alfonso.platform.store.sql.Sql.column;

import alfonso.gamelog.event.GameCreated;
import alfonso.ledger.books.domain.BuyIns;
import alfonso.messages.json.Json;
import alfonso.platform.store.sql.Sql;
import jakarta.inject.Singleton;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The games that have taken their holds and are not settled yet, with their terms. */
@Singleton
public final class OpenGames {

    private static final String OPEN = """
        insert into open_games (id, terms, holds, reserved_at)
        select id, terms, cast(holds as uuid[]), reserved_at from unnest(?, ?, ?, ?) as created (id, terms, holds, reserved_at)
        where (select position from transfers where game = created.id) is null
            and (select game from statements where game = created.id) is null
        on conflict (id) do nothing""";

    /** @param reservedAt absent for a game that the ledger first heard of from its log */
    public record Opening(
            UUID game, GameCreated terms, @Nullable Instant reservedAt) {}

    private final Sql sql;

    OpenGames(Sql sql) {
        this.sql = sql;
    }

    /** Passes over a game that is open or settled already. */
    public void open(List<Opening> games) {
        if (!games.isEmpty()) {
            sql.execute(
                    OPEN,
                    column(games, Opening::game, UUID[]::new),
                    column(games, game -> Json.write(game.terms()), String[]::new),
                    column(games, game -> HoldIds.literal(BuyIns.holdsOf(game.terms())), String[]::new),
                    column(games, Opening::reservedAt, Instant[]::new));
        }
    }

    /** The terms of those of these games that are open. */
    public Map<UUID, GameCreated> termsOf(Collection<UUID> games) {
        Map<UUID, GameCreated> terms = new HashMap<>();
        if (!games.isEmpty()) {
            sql.query("select * from open_games where id = any (?)", OpenGames::opening, (Object)
                            games.toArray(UUID[]::new))
                    .forEach(open -> terms.put(open.game(), open.terms()));
        }
        return terms;
    }

    /** Records why a game that has ended cannot be paid, and tells whether that is news. */
    public boolean object(UUID game, String objection) {
        return !sql.values(
                        "update open_games set objection = ? where id = ? and objection is null returning id",
                        UUID.class,
                        objection,
                        game)
                .isEmpty();
    }

    /** Those that have not been asked about for that long. They count as asked about now. */
    public List<Opening> takeUnqueriedFor(Duration period, int most) {
        return sql.query("""
        update open_games set queried_at = now() where id in (
            select id from open_games where coalesce(queried_at, opened_at) < now() - ? * interval '1 s'
            limit ? for update skip locked)
        returning *""", OpenGames::opening, period.toSeconds(), most);
    }

    public void forEachFunded(Consumer<List<Opening>> work) {
        sql.forEachPage("select * from open_games where reserved_at is not null", OpenGames::opening, work);
    }

    /** By hold, the games in play that have any of these. */
    Map<UUID, UUID> takersOf(Collection<UUID> holds) {
        Map<UUID, UUID> takers = new HashMap<>();
        if (!holds.isEmpty()) {
            sql.query(
                            "select * from takers_of(?)",
                            row -> Map.entry(row.getObject(1, UUID.class), row.getObject(2, UUID.class)),
                            (Object) holds.toArray(UUID[]::new))
                    .forEach(taken -> takers.put(taken.getKey(), taken.getValue()));
        }
        return takers;
    }

    void close(Collection<UUID> games) {
        sql.idsAmong("delete from open_games where id = any (?) returning id", games);
    }

    private static Opening opening(ResultSet row) throws SQLException {
        return new Opening(
                row.getObject("id", UUID.class),
                Json.read(row.getString("terms"), GameCreated.class),
                Sql.timeIfAny(row, "reserved_at"));
    }
}
