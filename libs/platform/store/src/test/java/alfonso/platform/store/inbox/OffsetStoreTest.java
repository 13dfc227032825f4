package alfonso.platform.store.inbox;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import alfonso.messages.Envelope;
import alfonso.messages.Topic;
import alfonso.platform.kafka.KafkaClients;
import alfonso.platform.store.fixtures.Broker;
import alfonso.platform.store.transaction.Database;
import alfonso.platform.store.transaction.OutageRetry;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.apache.kafka.clients.producer.RecordMetadata;
import org.apache.kafka.common.TopicPartition;
import org.junit.jupiter.api.Test;

@QuarkusTest
class OffsetStoreTest {

    private final TopicPartition source = new TopicPartition("topic-" + UUID.randomUUID(), 0);

    @Inject
    Database database;

    @Inject
    OffsetStore offsets;

    @Inject
    OutageRetry retry;

    @Inject
    KafkaClients kafka;

    @Inject
    Broker broker;

    @Test
    void anOffsetMovesOnlyForwardAndTellsWhereItStood() {
        assertThat(advance(source, 5)).isZero();
        assertThat(advance(source, 3)).isEqualTo(5);
        assertThat(advance(source, 9)).isEqualTo(5);
        assertThat(advance(source, 0)).isEqualTo(9);
    }

    @Test
    void anOffsetStaysWhereItWasIfItsWorkFails() {
        advance(source, 5);

        assertThatThrownBy(() -> database.run(transaction -> {
                    offsets.advance(Map.of(source, 8L));
                    throw new IllegalStateException("the work failed");
                }))
                .hasMessage("the work failed");

        assertThat(advance(source, 0)).isEqualTo(5);
    }

    @Test
    void aNewOwnerResumesWhereTheDatabaseSaysUnlessKafkaHasLostThatMuch() {
        RecordMetadata last = broker.send(new Envelope(Topic.DICE_EVENTS.id(), "key", "type", "{}"));
        var partition = new TopicPartition(last.topic(), last.partition());
        long end = last.offset() + 1;

        advance(partition, end);
        assertThat(positionOnAssignment(partition)).isEqualTo(end);

        advance(partition, end + 1);
        assertThat(positionOnAssignment(partition)).isZero();
        assertThat(advance(partition, 0)).isZero();
    }

    private long advance(TopicPartition partition, long next) {
        return database.change(transaction -> offsets.advance(Map.of(partition, next)))
                .get(partition);
    }

    private long positionOnAssignment(TopicPartition partition) {
        try (var consumer = kafka.reader()) {
            consumer.assign(List.of(partition));
            new SeekOnAssignment(database, offsets, retry).onPartitionsAssigned(consumer, List.of(partition));
            return consumer.position(partition);
        }
    }
}
