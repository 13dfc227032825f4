package alfonso.platform.store.fence;

import java.sql.ResultSet;
import java.sql.SQLException;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.TopicPartition;
import org.jspecify.annotations.Nullable;

/**
 * How far the database has read or written a partition.
 *
 * @param mark a record that was there then. 5f04c39 stored none
 */
public record Bookmark(
        TopicPartition partition, long nextOffset, @Nullable Mark mark) {

    public record Mark(long offset, long timestamp) {

        public static Mark of(ConsumerRecord<String, String> record) {
            return new Mark(record.offset(), record.timestamp());
        }
    }

    /** That of a partition whose last record this is. */
    public static Bookmark after(TopicPartition partition, Mark last) {
        return new Bookmark(partition, last.offset() + 1, last);
    }

    public static Bookmark in(String topic, ResultSet row) throws SQLException {
        Long marked = row.getObject("marked_offset", Long.class);
        return new Bookmark(
                new TopicPartition(topic, row.getInt("partition")),
                row.getLong("next_offset"),
                marked == null ? null : new Mark(marked, row.getLong("marked_time")));
    }

    public @Nullable Long markedOffset() {
        return mark == null ? null : mark.offset();
    }

    public @Nullable Long markedTime() {
        return mark == null ? null : mark.timestamp();
    }
}
