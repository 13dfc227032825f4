package alfonso.platform.store.inbox;

import alfonso.messages.Envelope;
import alfonso.platform.kafka.Records;
import alfonso.platform.store.fence.Bookmark;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.TopicPartition;
import org.jspecify.annotations.Nullable;

/** An envelope, still unopened, and its place in Kafka. */
record Delivery(TopicPartition source, long offset, long timestamp, Envelope envelope) {

    /** The messages that keep their order among themselves. */
    record Lane(TopicPartition source, @Nullable String key) {}

    static Delivery of(ConsumerRecord<String, String> record) {
        return new Delivery(
                new TopicPartition(record.topic(), record.partition()),
                record.offset(),
                record.timestamp(),
                Records.envelope(record));
    }

    Received open() {
        return new Received(source.partition(), envelope.open());
    }

    Lane lane() {
        return new Lane(source, envelope.key());
    }

    Bookmark.Mark mark() {
        return new Bookmark.Mark(offset, timestamp);
    }
}
