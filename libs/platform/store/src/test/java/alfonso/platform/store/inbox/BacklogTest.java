package alfonso.platform.store.inbox;

import static org.assertj.core.api.Assertions.assertThat;

import alfonso.messages.Envelope;
import java.util.List;
import java.util.Map;
import org.apache.kafka.common.TopicPartition;
import org.junit.jupiter.api.Test;

class BacklogTest {
    private static final TopicPartition SOURCE = new TopicPartition("game-events", 3);

    private final Backlog backlog =
            new Backlog(3, delivery -> delivery.envelope().type().equals("wanted"));

    @Test
    void allThatHasArrivedIsOneBatchThatAlsoPassesTheUnwanted() throws InterruptedException {
        backlog.add(List.of(delivery(5, "wanted")));
        backlog.add(List.of(delivery(6, "wanted"), delivery(7, "other")));

        assertThat(backlog.take(1))
                .isEqualTo(
                        new Backlog.Batch(List.of(delivery(5, "wanted"), delivery(6, "wanted")), Map.of(SOURCE, 8L)));
        assertThat(backlog.take(1).nextOffsets()).isEmpty();
    }

    @Test
    void readingWaitsOnceItIsFullUntilTheBatchIsTaken() throws InterruptedException {
        assertThat(backlog.add(List.of(delivery(1, "wanted"), delivery(2, "wanted"))))
                .isCompleted();
        var room = backlog.add(List.of(delivery(3, "wanted")));
        assertThat(room).isNotCompleted();

        backlog.take(1);

        assertThat(room).isCompleted();
    }

    private static Delivery delivery(long offset, String type) {
        return new Delivery(SOURCE, offset, new Envelope(SOURCE.topic(), "key", type, "{}"));
    }
}
