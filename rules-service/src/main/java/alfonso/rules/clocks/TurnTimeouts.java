package alfonso.rules.clocks;

import static alfonso.platform.store.sql.Sql.column;

import alfonso.messages.GameUpdate;
import alfonso.messages.Tick;
import alfonso.messages.json.Json;
import alfonso.platform.store.sql.Sql;
import alfonso.platform.store.transaction.Transaction;
import alfonso.rules.clocks.domain.ClockWatermark;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;

/**
 * Decides whose time is up, and gives back the time that an outage took. The clocks live in the database, so they survive
 * a restart, and each partition's ticks drive its own. The referee then says what a timeout does to the game.
 */
@Singleton
public final class TurnTimeouts {

    /**
     * However long the outage was, nobody gets more than a whole new turn. So does a turn that was over before the outage
     * began, since only a replica whose clock was behind can have timed that.
     */
    private static final String GIVE_BACK = """
        update heads
        set wake_at = greatest(wake_at, least(case when wake_at >= up_to - lost then wake_at + lost end,
            up_to + turn_seconds * interval '1 s') + ? * interval '1 ms')
        from (select ? * interval '1 ms', cast(? as timestamptz)) as outage (lost, up_to)
        where partition = ? and not closed and deadline is not null
        returning game""";

    private static final String WAKE_IDLE = """
        update last_ticks set (at, interrupted, gateways) = (?, false, '{"byId":{}}')
        where partition = any (?) and at < ?
            and not exists (select from heads where partition = last_ticks.partition and not closed)""";

    /** A turn that began more than a moment ago begins again. */
    private static final String START = """
            update heads
            set awaits_start = false, wake_at = case when deadline < whole_turn - ? * interval '1 ms'
                then greatest(wake_at, whole_turn + ? * interval '1 ms') else wake_at end
            from (select game, cast(? as timestamptz) + turn_seconds * interval '1 s' from heads where game = any (?))
                as started (id, whole_turn)
            where game = id and awaits_start
            returning case when wake_at > deadline then game end""";

    private static final String SAVE = """
            insert into last_ticks select * from unnest(?, ?, ?, ?)
            on conflict (partition) do update
            set (at, interrupted, gateways) = (excluded.at, excluded.interrupted, excluded.gateways)""";

    /** A game with a parked message is left alone: its player's move may be among those that wait. */
    private static final String DUE = """
            select game, at from heads join unnest(?, ?) as played (partition, at) using (partition)
            where not closed and wake_at <= at and (deadline is null or not awaits_start)
                and not exists (select from parked_messages where key = convert_to(cast(game as text), 'UTF8'))
            order by deadline is null, wake_at limit 500""";

    private static final String NEWS_IS_LATE =
            "select now() - queued_at > ? * interval '1 ms' from outbox order by id limit 1";

    private record Gateways(Map<UUID, ClockWatermark.Report> byId) {}

    private final Sql sql;

    TurnTimeouts(Sql sql) {
        this.sql = sql;
    }

    /** Lets the clocks of these games run, now that their players can know of them. */
    public void start(List<UUID> games, Transaction transaction) {
        if (!games.isEmpty()) {
            announce(
                    sql.values(
                            START,
                            UUID.class,
                            ClockWatermark.TOLERANCE.toMillis(),
                            ClockWatermark.RECONNECTING.toMillis(),
                            transaction.now(),
                            games.toArray(UUID[]::new)),
                    transaction);
        }
    }

    /** Gateways send no ticks to a partition that has no game, so for its next one that silence was no outage. */
    public void wakeIdle(Set<Integer> partitions, Transaction transaction) {
        if (!partitions.isEmpty()) {
            Instant now = transaction.now();
            sql.execute(WAKE_IDLE, now, partitions.toArray(Integer[]::new), now.minusSeconds(1));
        }
    }

    /** Those that have a game which is not closed. */
    public List<Integer> partitionsInUse() {
        return sql.values("select distinct partition from heads where not closed", Integer.class);
    }

    /** Follows the ticks of some partitions, and tells whose time is up, each with the time that the ticks vouch for. */
    public Map<UUID, Instant> run(Map<Integer, List<Tick>> ticks, Transaction transaction) {
        if (ticks.isEmpty() || newsIsLate()) {
            return Map.of();
        }
        Map<Integer, ClockWatermark> times = load(ticks.keySet());
        Map<Integer, Instant> advanced = new HashMap<>();
        Instant now = transaction.now();
        ticks.forEach((partition, its) -> {
            ClockWatermark before = times.getOrDefault(partition, ClockWatermark.NEVER);
            ClockWatermark.Step step = before.after(its, now);
            Instant upTo = step.time().upTo();
            times.put(partition, step.time());
            step.lost().ifPresent(lost -> giveBack(partition, lost, upTo, transaction));
            if (upTo.isAfter(before.upTo())) {
                advanced.put(partition, upTo);
            }
        });
        save(times);
        return advanced.isEmpty() ? Map.of() : due(advanced);
    }

    /** Whether players cannot hear of their turns, as when a frozen replica holds the relay's lock. */
    private boolean newsIsLate() {
        return sql.query(NEWS_IS_LATE, row -> row.getBoolean(1), ClockWatermark.TOLERANCE.toMillis())
                .contains(true);
    }

    private void giveBack(int partition, Duration lost, Instant upTo, Transaction transaction) {
        announce(
                sql.values(
                        GIVE_BACK,
                        UUID.class,
                        ClockWatermark.RECONNECTING.toMillis(),
                        lost.toMillis(),
                        upTo,
                        partition),
                transaction);
    }

    private static void announce(List<UUID> moved, Transaction transaction) {
        moved.stream()
                .filter(Objects::nonNull)
                .forEach(game -> transaction.publish(new GameUpdate.DeadlineMoved(game)));
    }

    private Map<UUID, Instant> due(Map<Integer, Instant> upTo) {
        return asMap(sql.query(
                DUE,
                row -> Map.entry(row.getObject(1, UUID.class), Sql.time(row, "at")),
                upTo.keySet().toArray(Integer[]::new),
                upTo.values().toArray(Instant[]::new)));
    }

    /** The inbox holds the lock on each partition's position, so no other replica is here. */
    private Map<Integer, ClockWatermark> load(Set<Integer> partitions) {
        return asMap(sql.query(
                "select * from last_ticks where partition = any (?)",
                row -> Map.entry(
                        row.getInt("partition"),
                        new ClockWatermark(
                                Sql.time(row, "at"),
                                row.getBoolean("interrupted"),
                                Json.read(row.getString("gateways"), Gateways.class)
                                        .byId())),
                (Object) partitions.toArray(Integer[]::new)));
    }

    private void save(Map<Integer, ClockWatermark> times) {
        sql.execute(
                SAVE,
                times.keySet().toArray(Integer[]::new),
                column(times.values(), ClockWatermark::upTo, Instant[]::new),
                column(times.values(), ClockWatermark::interrupted, Boolean[]::new),
                column(times.values(), time -> Json.write(new Gateways(time.gateways())), String[]::new));
    }

    private static <K, V> Map<K, V> asMap(List<Map.Entry<K, V>> rows) {
        Map<K, V> map = new HashMap<>();
        rows.forEach(row -> map.put(row.getKey(), row.getValue()));
        return map;
    }
}
