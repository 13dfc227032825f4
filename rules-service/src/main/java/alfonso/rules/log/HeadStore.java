package alfonso.rules.log;

import static alfonso.platform.store.sql.Sql.column;

import alfonso.platform.store.sql.Query;
import alfonso.platform.store.sql.Sql;
import alfonso.platform.store.sql.Statement;
import alfonso.platform.store.sql.Write;
import jakarta.inject.Singleton;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;

/** The table of heads, a batch at a time. */
@Singleton
final class HeadStore {

    private static final String READ = "select * from heads where game = any (?)";
    private static final String LOCK = READ + " order by game for no key update";

    /** No player's id has a comma in it. */
    private static final String SAVE = """
            insert into heads
            select game, partition, turn_seconds, seq, announced, request, string_to_array(awaited, ','),
                deadline, wake_at, closed, awaits_start
            from unnest(?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
                as head (game, partition, turn_seconds, seq, announced, request, awaited, deadline, wake_at, closed, awaits_start)
            on conflict (game) do update
            set (seq, announced, request, awaited, deadline, wake_at, closed, moved_at) = (excluded.seq, excluded.announced,
                excluded.request, excluded.awaited, excluded.deadline, excluded.wake_at, excluded.closed, now())""";

    private static final String AWAITING = """
            select game from listings join heads using (game)
            where players @> array[cast(? as text)] and status <> 'CLOSED' and ? = any (awaited)
            order by created_at""";

    private final Sql sql;

    HeadStore(Sql sql) {
        this.sql = sql;
    }

    List<Head> read(Collection<UUID> games) {
        return select(READ, games);
    }

    List<Head> lock(Collection<UUID> games, Statement... then) {
        return select(LOCK, games, then);
    }

    List<Head> lockIfFree(Collection<UUID> games) {
        return select(LOCK + " skip locked", games);
    }

    List<UUID> awaiting(String player) {
        return sql.values(AWAITING, UUID.class, player, player);
    }

    static Write saving(List<Head> heads) {
        return Write.of(
                SAVE,
                column(heads, Head::game, UUID[]::new),
                column(heads, Head::partition, Integer[]::new),
                column(heads, Head::turnSeconds, Integer[]::new),
                column(heads, Head::seq, Long[]::new),
                column(heads, Head::announced, Long[]::new),
                column(heads, Head::request, UUID[]::new),
                column(heads, head -> String.join(",", head.awaited()), String[]::new),
                column(heads, Head::deadline, Instant[]::new),
                column(heads, Head::wakeAt, Instant[]::new),
                column(heads, Head::closed, Boolean[]::new),
                column(heads, Head::awaitsStart, Boolean[]::new));
    }

    /** Those of the games that have not ended which were created before that time. */
    List<UUID> underWayBefore(Instant time) {
        return sql.values(
                "select game from listings where status <> 'CLOSED' and ended_at is null and created_at < ?",
                UUID.class,
                time);
    }

    private List<Head> select(String text, Collection<UUID> games, Statement... then) {
        if (games.isEmpty()) {
            sql.together(List.of(then));
            return List.of();
        }
        var heads = new Query<>(text, HeadStore::head, (Object) games.toArray(UUID[]::new));
        sql.together(Stream.concat(Stream.of(heads), Stream.of(then)).toList());
        return heads.rows();
    }

    private static Head head(ResultSet row) throws SQLException {
        return new Head(
                row.getObject("game", UUID.class),
                row.getInt("partition"),
                row.getInt("turn_seconds"),
                row.getLong("seq"),
                row.getLong("announced"),
                row.getObject("request", UUID.class),
                List.of((String[]) row.getArray("awaited").getArray()),
                Sql.timeIfAny(row, "deadline"),
                Sql.timeIfAny(row, "wake_at"),
                row.getBoolean("closed"),
                row.getBoolean("awaits_start"));
    }
}
