package alfonso.platform.store.inbox;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import alfonso.platform.store.transaction.Database;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.util.Map;
import java.util.UUID;
import org.apache.kafka.common.TopicPartition;
import org.junit.jupiter.api.Test;

@QuarkusTest
class OffsetStoreTest {

    private final TopicPartition source = new TopicPartition("topic-" + UUID.randomUUID(), 0);

    @Inject
    Database database;

    @Inject
    OffsetStore offsets;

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
                    offsets.skipTo(Map.of(source, 8L));
                    throw new IllegalStateException("the work failed");
                }))
                .hasMessage("the work failed");

        assertThat(advance(source, 0)).isEqualTo(5);
    }

    private long advance(TopicPartition partition, long next) {
        return database.change(transaction -> offsets.skipTo(Map.of(partition, next)))
                .get(partition);
    }
}
