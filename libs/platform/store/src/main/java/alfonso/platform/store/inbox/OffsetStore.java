package alfonso.platform.store.inbox;

import static alfonso.platform.store.sql.Sql.column;
import static java.util.Objects.requireNonNull;

import alfonso.platform.store.fence.Bookmark;
import alfonso.platform.store.sql.Query;
import alfonso.platform.store.sql.Sql;
import jakarta.inject.Singleton;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.kafka.common.TopicPartition;

/**
 * How far each partition has been taken in. Moving a position locks its row, so a replica that has lost a partition and
 * does not know it yet cannot act on a message that the new owner has.
 */
@Singleton
public final class OffsetStore {

    private static final String ADVANCE = """
        insert into inbox_positions as stored (topic, partition, next_offset, marked_offset, marked_time)
        select * from unnest(?, ?, ?, ?, ?) order by 1, 2
        on conflict (topic, partition) do update
        set previous_offset = stored.next_offset, next_offset = greatest(stored.next_offset, excluded.next_offset),
            marked_offset = coalesce(excluded.marked_offset, stored.marked_offset),
            marked_time = coalesce(excluded.marked_time, stored.marked_time)
        returning topic, partition, previous_offset""";

    private final Sql sql;

    OffsetStore(Sql sql) {
        this.sql = sql;
    }

    public List<Bookmark> load() {
        return sql.query("select * from inbox_positions", row -> Bookmark.in(row.getString("topic"), row));
    }

    /** Moves each partition up to its offset, never back, and tells where it stood. */
    public Map<TopicPartition, Long> skipTo(Map<TopicPartition, Long> nextOffsets) {
        return advance(nextOffsets.entrySet().stream()
                .map(next -> new Bookmark(next.getKey(), next.getValue(), null))
                .toList());
    }

    public void rewind(TopicPartition source, long nextOffset) {
        sql.execute(
                "update inbox_positions set (next_offset, marked_offset, marked_time) = (?, null, null) where (topic, partition) = (?, ?)",
                nextOffset,
                source.topic(),
                source.partition());
    }

    /** Moves each partition past its range, and tells where it stood. Follow it with {@link #undoSkips}. */
    static Query<Map.Entry<TopicPartition, Long>> passing(Map<TopicPartition, OffsetRange> ranges) {
        return advancing(ranges.entrySet().stream()
                .map(range -> Bookmark.after(range.getKey(), range.getValue().last()))
                .toList());
    }

    /** Puts back the partitions that stood before the start of their range, and tells where those are. */
    Map<TopicPartition, Long> undoSkips(Map<TopicPartition, OffsetRange> ranges, Map<TopicPartition, Long> stood) {
        Map<TopicPartition, Long> behind = new HashMap<>(stood);
        behind.entrySet()
                .removeIf(position -> position.getValue()
                        >= requireNonNull(ranges.get(position.getKey())).first());
        behind.forEach(this::rewind);
        return behind;
    }

    /** Locks the partitions, and tells where they stand. */
    Map<TopicPartition, Long> lock(Collection<TopicPartition> sources) {
        return advance(
                sources.stream().map(source -> new Bookmark(source, 0, null)).toList());
    }

    static Map<TopicPartition, Long> asMap(List<Map.Entry<TopicPartition, Long>> positions) {
        return positions.stream().collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
    }

    private Map<TopicPartition, Long> advance(List<Bookmark> bookmarks) {
        return asMap(sql.rowsOf(advancing(bookmarks)));
    }

    private static Query<Map.Entry<TopicPartition, Long>> advancing(List<Bookmark> bookmarks) {
        return new Query<>(
                ADVANCE,
                row -> Map.entry(new TopicPartition(row.getString(1), row.getInt(2)), row.getLong(3)),
                column(bookmarks, bookmark -> bookmark.partition().topic(), String[]::new),
                column(bookmarks, bookmark -> bookmark.partition().partition(), Integer[]::new),
                column(bookmarks, Bookmark::nextOffset, Long[]::new),
                column(bookmarks, Bookmark::markedOffset, Long[]::new),
                column(bookmarks, Bookmark::markedTime, Long[]::new));
    }
}
