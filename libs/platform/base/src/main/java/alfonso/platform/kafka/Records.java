package alfonso.platform.kafka;

import static java.nio.charset.StandardCharsets.UTF_8;

import alfonso.messages.Envelope;
import java.util.Objects;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.header.Header;
import org.jspecify.annotations.Nullable;

/** Between an envelope and Kafka's records. */
public final class Records {

    private Records() {}

    public static ProducerRecord<String, String> of(Envelope envelope) {
        return of(envelope, null);
    }

    /** With no {@code partition}, the key chooses it. */
    public static ProducerRecord<String, String> of(Envelope envelope, @Nullable Integer partition) {
        var record = new ProducerRecord<>(envelope.topic(), partition, envelope.key(), envelope.payload());
        envelope.headers().forEach((name, value) -> record.headers().add(name, value.getBytes(UTF_8)));
        return record;
    }

    /** Never fails: what is wrong with a record shows when its envelope is opened. */
    public static Envelope envelope(ConsumerRecord<String, String> record) {
        return new Envelope(
                record.topic(),
                record.key(),
                Objects.requireNonNullElse(header(record, Envelope.TYPE_HEADER), ""),
                Objects.requireNonNullElse(record.value(), ""),
                header(record, Envelope.TRACE_HEADER),
                header(record, Envelope.CLAIM_HEADER));
    }

    private static @Nullable String header(ConsumerRecord<String, String> record, String name) {
        Header header = record.headers().lastHeader(name);
        return header == null || header.value() == null ? null : new String(header.value(), UTF_8);
    }
}
