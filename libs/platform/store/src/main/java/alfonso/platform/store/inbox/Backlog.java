package alfonso.platform.store.inbox;

import alfonso.platform.store.fence.Fence;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;

/**
 * What has arrived while the last batch was being stored. All of it becomes the next batch, so the busier a service
 * is, the less each message costs it. Only a seek or a catch-up begins another.
 */
final class Backlog {

    private final int enough;
    private final Predicate<Delivery> isWanted;
    private final Deque<Batch> batches = new ArrayDeque<>(List.of(emptyBatch(Optional.empty())));
    private CompletableFuture<Void> room = new CompletableFuture<>();

    Backlog(int enough, Predicate<Delivery> isWanted) {
        this.enough = enough;
        this.isWanted = isWanted;
    }

    /** Completes when there is room for more. */
    synchronized CompletionStage<Void> add(List<Delivery> arrivals, Optional<Fence.Epoch> epoch) {
        if (!batches.getLast().readIn().equals(epoch)) {
            batches.removeIf(batch -> batch.ranges().isEmpty());
            batches.add(emptyBatch(epoch));
        }
        boolean wasEmpty = batches.getFirst().wanted().isEmpty();
        arrivals.forEach(this::add);
        if (isFull() || (wasEmpty && !batches.getFirst().wanted().isEmpty())) {
            notifyAll();
        }
        return isFull() ? room : CompletableFuture.completedFuture(null);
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
        CompletableFuture<Void> freed;
        synchronized (this) {
            if (!isFull() && batches.getFirst().wanted().isEmpty()) {
                wait(timeoutMillis);
            }
            batch = batches.removeFirst();
            if (!batches.isEmpty()) {
                return batch;
            }
            batches.add(emptyBatch(batch.readIn()));
            freed = room;
            room = new CompletableFuture<>();
        }
        freed.complete(null);
        return batch;
    }

    private void add(Delivery delivery) {
        OffsetRange range = batches.getLast().ranges().get(delivery.source());
        if (range != null && range.next() != delivery.offset()) {
            batches.add(emptyBatch(batches.getLast().readIn()));
        }
        Batch batch = batches.getLast();
        batch.ranges()
                .merge(
                        delivery.source(),
                        new OffsetRange(delivery.offset(), delivery.mark()),
                        (earlier, later) -> new OffsetRange(earlier.first(), later.last()));
        if (isWanted.test(delivery)) {
            batch.wanted().add(delivery);
        }
    }

    private static Batch emptyBatch(Optional<Fence.Epoch> epoch) {
        return new Batch(new ArrayList<>(), new HashMap<>(), epoch);
    }

    private boolean isFull() {
        return batches.size() > 1 || batches.getFirst().wanted().size() >= enough;
    }
}
