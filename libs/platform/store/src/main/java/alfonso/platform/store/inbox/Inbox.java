package alfonso.platform.store.inbox;

import alfonso.messages.MessageType;
import alfonso.platform.store.fence.Fence;
import alfonso.platform.store.outbox.BatchPacing;
import alfonso.platform.store.transaction.OutageRetry;
import io.quarkus.runtime.Quarkus;
import io.quarkus.runtime.StartupEvent;
import io.smallrye.common.annotation.Identifier;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletionStage;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.eclipse.microprofile.reactive.messaging.Incoming;
import org.jboss.logging.Logger;

/** A service's one consumer. Batches are taken in one at a time, and none is left until it is stored. */
@ApplicationScoped
public class Inbox {

    private static final Logger LOG = Logger.getLogger(Inbox.class);

    /** How often a batch with nothing of interest is worth a transaction, only to move the positions. */
    private static final Duration IDLE_SAVE = Duration.ofSeconds(1);

    /** Past this many messages a batch gets no cheaper, and reading waits. */
    private static final int FULL_BATCH = 1000;

    private final MessageHandler handler;
    private final BatchProcessor processor;
    private final BatchPacing pacing;
    private final InboxHealth health;
    private final SeekOnAssignment seek;
    private final InboxConsumer consumer;
    private final Fence fence;
    private final Backlog backlog = new Backlog(FULL_BATCH, this::isWanted);

    Inbox(
            MessageHandler handler,
            BatchProcessor processor,
            BatchPacing pacing,
            InboxHealth health,
            @Identifier("inbox") SeekOnAssignment seek,
            InboxConsumer consumer,
            Fence fence) {
        this.handler = handler;
        this.processor = processor;
        this.pacing = pacing;
        this.health = health;
        this.seek = seek;
        this.consumer = consumer;
        this.fence = fence;
    }

    @Incoming("inbox")
    CompletionStage<Void> consume(ConsumerRecords<String, String> records) {
        List<Delivery> arrivals = new ArrayList<>();
        records.forEach(record -> arrivals.add(Delivery.of(record)));
        consumer.noteProgress();
        if (!handler.restAfterUnwanted().isZero()
                && arrivals.size() < FULL_BATCH
                && !arrivals.stream().allMatch(this::isWanted)) {
            consumer.rest(handler.restAfterUnwanted());
        }
        return backlog.add(arrivals, fence.epoch());
    }

    /** A thread of its own: calls that wait for a message could otherwise take every worker, and starve it. */
    void start(@Observes StartupEvent start) {
        Thread thread = new Thread(this::takeUntilStopped, "inbox");
        thread.setDaemon(true);
        thread.start();
    }

    /** No batch may follow one that was given up, as it would move the positions past that one. */
    private void takeUntilStopped() {
        try {
            while (true) {
                Batch batch = backlog.take(IDLE_SAVE.toMillis());
                long begun = System.nanoTime();
                pacing.adjust(
                        batch.wanted().stream().map(Delivery::lane).distinct().count(), handler.gathering());
                if (!batch.ranges().isEmpty()) {
                    seek.goBackTo(processor.take(batch));
                }
                health.batchDone();
                backlog.gatherUntil(begun
                        + Math.max(
                                pacing.betweenBatches().toNanos(),
                                handler.leastGathering().toNanos()));
            }
        } catch (OutageRetry.Stopping | InterruptedException stopping) {
            LOG.debug("The rest of the inbox is left to whoever comes next");
        } catch (RuntimeException | Error failure) {
            LOG.error("A batch could be neither taken in nor parked, so the service stops", failure);
            Quarkus.asyncExit(1);
        }
    }

    /** A type that this release does not know is taken in, to be parked until one that does. */
    private boolean isWanted(Delivery delivery) {
        return MessageType.find(delivery.envelope().topic(), delivery.envelope().type())
                .map(handler::wants)
                .orElse(true);
    }
}
