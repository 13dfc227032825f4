package alfonso.platform.store.inbox;

import static alfonso.platform.store.sql.Sql.column;

import alfonso.platform.store.sql.Sql;
import jakarta.inject.Singleton;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.kafka.common.TopicPartition;

/**
 * How far each partition has been taken in. Moving a position locks its row, so a replica that has lost a partition and
 * does not know it yet cannot act on a message that the new owner has.
 */
@Singleton
public final class OffsetStore {

    private static final String ADVANCE = """
            insert into inbox_positions as stored (topic, partition, next_offset)
            select * from unnest(?, ?, ?) order by 1, 2
            on conflict (topic, partition) do update
            set previous_offset = stored.next_offset, next_offset = greatest(stored.next_offset, excluded.next_offset)
            returning topic, partition, previous_offset""";

    private final Sql sql;

    OffsetStore(Sql sql) {
        this.sql = sql;
    }

    /** Moves each partition up to its offset, never back, and tells where it stood. */
    public Map<TopicPartition, Long> advance(Map<TopicPartition, Long> nextOffsets) {
        List<TopicPartition> sources = List.copyOf(nextOffsets.keySet());
        Map<TopicPartition, Long> previous = new HashMap<>();
        sql.query(
                        ADVANCE,
                        row -> Map.entry(new TopicPartition(row.getString(1), row.getInt(2)), row.getLong(3)),
                        column(sources, TopicPartition::topic, String[]::new),
                        column(sources, TopicPartition::partition, Integer[]::new),
                        column(sources, nextOffsets::get, Long[]::new))
                .forEach(stood -> previous.put(stood.getKey(), stood.getValue()));
        return previous;
    }

    /** Locks a partition, and tells where it stands. */
    long lock(TopicPartition source) {
        return advance(Map.of(source, 0L)).getOrDefault(source, 0L);
    }

    void rewind(TopicPartition source) {
        sql.execute(
                "update inbox_positions set next_offset = 0 where topic = ? and partition = ?",
                source.topic(),
                source.partition());
    }
}
