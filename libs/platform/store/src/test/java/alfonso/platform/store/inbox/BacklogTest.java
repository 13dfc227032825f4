package alfonso.platform.store.inbox;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import alfonso.messages.Envelope;
import alfonso.platform.store.fence.Bookmark;
import alfonso.platform.store.fence.Fence;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import org.apache.kafka.common.TopicPartition;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class BacklogTest {
    private static final TopicPartition SOURCE = new TopicPartition("game-events", 3);

    private static final Optional<Fence.Epoch> EPOCH = Optional.of(new Fence.Epoch(UUID.randomUUID(), Instant.EPOCH));

    private final Backlog backlog =
            new Backlog(3, delivery -> delivery.envelope().type().equals("wanted"));

    @Test
    void allThatHasArrivedIsOneBatchThatAlsoPassesTheUnwanted() throws InterruptedException {
        add(List.of(delivery(5, "wanted")));
        add(List.of(delivery(6, "wanted"), delivery(7, "other")));

        assertThat(backlog.take(1))
                .isEqualTo(new Batch(
                        List.of(delivery(5, "wanted"), delivery(6, "wanted")),
                        Map.of(SOURCE, new OffsetRange(5, new Bookmark.Mark(7, 0))),
                        EPOCH));
        assertThat(backlog.take(1).ranges()).isEmpty();
    }

    @Test
    void aJumpInTheOffsetsBeginsAnotherBatch() throws InterruptedException {
        var room = add(List.of(delivery(5, "wanted"), delivery(0, "other"), delivery(1, "wanted")));

        assertThat(backlog.take(1).wanted()).containsExactly(delivery(5, "wanted"));
        assertThat(room).isNotCompleted();
        assertThat(backlog.take(1).ranges()).containsEntry(SOURCE, new OffsetRange(0, new Bookmark.Mark(1, 0)));
        assertThat(room).isCompleted();
    }

    @Test
    void readingWaitsOnceItIsFullUntilTheBatchIsTaken() throws InterruptedException {
        assertThat(add(List.of(delivery(1, "wanted"), delivery(2, "wanted")))).isCompleted();
        var room = add(List.of(delivery(3, "wanted")));
        assertThat(room).isNotCompleted();

        backlog.take(1);

        assertThat(room).isCompleted();
    }

    @Test
    @Timeout(60)
    void gatheringEndsAsSoonAsTheBatchIsFull() throws InterruptedException {
        add(List.of(delivery(1, "wanted")));
        var arriving = CompletableFuture.runAsync(() -> add(List.of(delivery(2, "wanted"), delivery(3, "wanted"))));

        backlog.gatherUntil(System.nanoTime() + Duration.ofDays(1).toNanos());

        assertThat(backlog.take(1).wanted()).hasSize(3);
        arriving.join();
    }

    @Test
    void whatArrivedDuringACatchUpIsNotMixedWithWhatFollows() throws InterruptedException {
        backlog.add(List.of(delivery(0, "wanted")), Optional.empty());
        add(List.of(delivery(1, "wanted")));

        assertThat(List.of(backlog.take(1), backlog.take(1)))
                .extracting(Batch::wanted, Batch::readIn)
                .containsExactly(
                        tuple(List.of(delivery(0, "wanted")), Optional.empty()),
                        tuple(List.of(delivery(1, "wanted")), EPOCH));
    }

    private CompletionStage<Void> add(List<Delivery> arrivals) {
        return backlog.add(arrivals, EPOCH);
    }

    private static Delivery delivery(long offset, String type) {
        return new Delivery(SOURCE, offset, 0, new Envelope(SOURCE.topic(), "key", type, "{}"));
    }
}
