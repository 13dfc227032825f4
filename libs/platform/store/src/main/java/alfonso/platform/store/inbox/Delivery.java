package alfonso.platform.store.inbox;

import alfonso.messages.Envelope;
import alfonso.platform.kafka.Records;
import java.util.Map;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.TopicPartition;
import org.jspecify.annotations.Nullable;

/** An envelope, still unopened, and its place in Kafka. */
record Delivery(TopicPartition source, long offset, Envelope envelope) {

    /** The messages that keep their order among themselves. */
    record Lane(TopicPartition source, @Nullable String key) {}

    static Delivery of(ConsumerRecord<String, String> record) {
        return new Delivery(
                new TopicPartition(record.topic(), record.partition()), record.offset(), Records.envelope(record));
    }

    Received open() {
        return new Received(source.partition(), envelope.open());
    }

    Lane lane() {
        return new Lane(source, envelope.key());
    }

    Map<TopicPartition, Long> nextOffset() {
        return Map.of(source, offset + 1);
    }
}
