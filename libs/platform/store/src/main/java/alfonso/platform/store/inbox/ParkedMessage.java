package alfonso.platform.store.inbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import alfonso.messages.Envelope;
import alfonso.platform.store.sql.Sql;
import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.Optional;
import org.apache.kafka.common.TopicPartition;
import org.jspecify.annotations.Nullable;

/** A message that could not be acted on, or one that came after it with the same key. It waits for an operator. */
@Entity
@Table(name = "parked_messages")
public class ParkedMessage extends PanacheEntityBase {

    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    long id;

    String topic;
    int partition;
    long kafkaOffset;
    byte @Nullable [] key;
    byte[] type;
    byte[] payload;
    byte[] reason;
    Instant parkedAt;

    /** What an operator sees. The payload stays out of it, as it may contain a secret. */
    public record Summary(
            long id,
            String topic,
            int partition,
            long offset,
            @Nullable String key,
            String type,
            String reason,
            Instant parkedAt) {}

    protected ParkedMessage() {}

    ParkedMessage(Delivery delivery, String reason, Instant now) {
        Envelope envelope = delivery.envelope();
        this.topic = envelope.topic();
        this.partition = delivery.source().partition();
        this.kafkaOffset = delivery.offset();
        this.key = envelope.key() == null ? null : envelope.key().getBytes(UTF_8);
        this.type = envelope.type().getBytes(UTF_8);
        this.payload = envelope.payload().getBytes(UTF_8);
        this.reason = reason.getBytes(UTF_8);
        this.parkedAt = now;
    }

    /** The oldest message that is still parked under this one's key. */
    Optional<ParkedMessage> firstOfItsKey(Sql sql) {
        return key == null
                ? findByIdOptional(id)
                : sql
                        .entities(
                                ParkedMessage.class,
                                "select id from parked_messages where (topic, partition, key) = (?, ?, ?) order by id limit 1",
                                topic,
                                partition,
                                key)
                        .stream()
                        .findFirst();
    }

    Delivery delivery() {
        Envelope envelope = new Envelope(topic, keyText(), new String(type, UTF_8), new String(payload, UTF_8));
        return new Delivery(new TopicPartition(topic, partition), kafkaOffset, parkedAt.toEpochMilli(), envelope);
    }

    Summary summary() {
        return new Summary(
                id,
                topic,
                partition,
                kafkaOffset,
                keyText(),
                new String(type, UTF_8),
                new String(reason, UTF_8),
                parkedAt);
    }

    private @Nullable String keyText() {
        return key == null ? null : new String(key, UTF_8);
    }
}
