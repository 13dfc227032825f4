package alfonso.rules.store;

import alfonso.platform.store.Sql;
import alfonso.rules.domain.Downtime;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** The games' clocks live in the database, so they survive a restart, and each partition's ticks drive its own. */
@Singleton
public final class Clocks {

    /** However long the outage was, nobody gets more than a whole new turn. */
    private static final String GIVE_BACK = """
            update heads
            set wake_at = least(wake_at + ? * interval '1 ms', cast(? as timestamptz) + turn_seconds * interval '1 s')
                + ? * interval '1 ms'
            where partition = ? and not closed and deadline is not null""";

    private static final String RECORD = """
            with earlier as (select partition, at from last_ticks),
            recorded as (
                insert into last_ticks as stored select partition, cast(? as timestamptz) from unnest(?) partition
                on conflict (partition) do update set at = greatest(stored.at, excluded.at))
            select partition, cast(extract(epoch from at) * 1000 as bigint) from earlier""";

    /** A game with a parked message is left alone: its player's move may be among those that wait. */
    private static final String DUE = """
            select game from heads
            where partition = any (?) and not closed and wake_at <= ?
                and not exists (select from parked_messages where key = convert_to(cast(game as text), 'UTF8'))
            order by wake_at limit 500""";

    private static final String NEWS_IS_LATE =
            "select now() - queued_at > ? * interval '1 ms' from outbox order by id limit 1";

    private final Sql sql;

    Clocks(Sql sql) {
        this.sql = sql;
    }

    /** Whether players cannot hear of their turns, as when a frozen replica holds the relay's lock. */
    public boolean newsIsLate() {
        return sql.query(NEWS_IS_LATE, row -> row.getBoolean(1), Downtime.TOLERANCE.toMillis())
                .contains(true);
    }

    /** Notes that play was possible on these partitions at {@code at}, and tells whose time was up by then. */
    public List<UUID> tick(List<Integer> partitions, Instant at) {
        Integer[] numbers = partitions.toArray(Integer[]::new);
        OffsetDateTime time = at.atOffset(ZoneOffset.UTC);
        Map<Integer, Instant> earlier = new HashMap<>();
        sql.query(RECORD, row -> Map.entry(row.getInt(1), Instant.ofEpochMilli(row.getLong(2))), time, numbers)
                .forEach(tick -> earlier.put(tick.getKey(), tick.getValue()));
        for (int partition : partitions) {
            Downtime.between(earlier.getOrDefault(partition, Instant.EPOCH), at)
                    .ifPresent(lost ->
                            sql.execute(GIVE_BACK, lost.toMillis(), time, Downtime.RECONNECTING.toMillis(), partition));
        }
        return sql.values(DUE, UUID.class, numbers, time);
    }
}
