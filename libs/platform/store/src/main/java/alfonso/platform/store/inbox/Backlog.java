package alfonso.platform.store.inbox;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import org.apache.kafka.common.TopicPartition;

/**
 * What has arrived while the last batch was being stored. All of it becomes the next batch, so the busier a service
 * is, the less each message costs it.
 */
final class Backlog {

    /**
     * @param nextOffsets also pass over the messages that were not wanted
     * @param keys those of the unwanted too
     */
    record Batch(List<Delivery> wanted, Map<TopicPartition, Long> nextOffsets, Set<String> keys) {
        private Batch() {
            this(new ArrayList<>(), new HashMap<>(), new HashSet<>());
        }
    }

    private final int enough;
    private final Predicate<Delivery> isWanted;
    private Batch next = new Batch();
    private CompletableFuture<Void> taken = new CompletableFuture<>();

    Backlog(int enough, Predicate<Delivery> isWanted) {
        this.enough = enough;
        this.isWanted = isWanted;
    }

    /** Completes when there is room for more. */
    synchronized CompletionStage<Void> add(List<Delivery> arrivals) {
        boolean wasEmpty = next.wanted().isEmpty();
        for (Delivery delivery : arrivals) {
            next.nextOffsets().merge(delivery.source(), delivery.offset() + 1, Math::max);
            String key = delivery.envelope().key();
            if (key != null) {
                next.keys().add(key);
            }
            if (isWanted.test(delivery)) {
                next.wanted().add(delivery);
            }
        }
        if (isFull() || (wasEmpty && !next.wanted().isEmpty())) {
            notifyAll();
        }
        return isFull() ? taken : CompletableFuture.completedFuture(null);
    }

    /** Waits until that moment of {@link System#nanoTime}, or until the batch is full. */
    synchronized void gatherUntil(long deadlineNanos) throws InterruptedException {
        while (!isFull() && deadlineNanos - System.nanoTime() > 0) {
            TimeUnit.NANOSECONDS.timedWait(this, deadlineNanos - System.nanoTime());
        }
    }

    /** Returns as soon as a message is wanted, or after {@code timeoutMillis} with whatever there is. */
    @SuppressWarnings("WaitNotInLoop") // Waking early only makes a batch with nothing in it.
    Batch take(long timeoutMillis) throws InterruptedException {
        Batch batch;
        CompletableFuture<Void> room;
        synchronized (this) {
            if (next.wanted().isEmpty()) {
                wait(timeoutMillis);
            }
            batch = next;
            room = taken;
            next = new Batch();
            taken = new CompletableFuture<>();
        }
        room.complete(null);
        return batch;
    }

    private boolean isFull() {
        return next.wanted().size() >= enough;
    }
}
