package alfonso.platform.store.outbox;

import static java.util.Objects.requireNonNull;

import alfonso.messages.Envelope;
import alfonso.messages.Topic;
import alfonso.platform.kafka.KafkaClients;
import alfonso.platform.observe.Heartbeat;
import alfonso.platform.store.fence.Fence;
import alfonso.platform.web.CatchingUp;
import alfonso.platform.web.Outage;
import io.quarkus.narayana.jta.QuarkusTransaction;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import javax.sql.DataSource;
import org.apache.kafka.clients.producer.RecordMetadata;
import org.apache.kafka.common.KafkaException;
import org.eclipse.microprofile.health.HealthCheck;
import org.eclipse.microprofile.health.Liveness;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/**
 * Carries the outbox to Kafka. A commit wakes it, so it polls only for what a dead replica left. It deletes what it
 * has sent rather than remember a highest id, so a late commit is never skipped. Replicas take turns under one lock,
 * and each sends from the oldest row on, so a message may be repeated but is never overtaken.
 */
@Singleton
public final class OutboxRelay {

    private static final Logger LOG = Logger.getLogger(OutboxRelay.class);

    private static final int SWEEP_EVERY = 10_000;
    private static final Duration POLL = Duration.ofMillis(500);
    private static final Duration WHILE_CATCHING_UP = Duration.ofMillis(100);
    private static final Duration DRAIN = Duration.ofSeconds(3);

    private final DataSource dataSource;
    private final BatchPacing pacing;
    private final Fence fence;
    private final Outbox outbox;
    private final Checkpoints checkpoints;
    private final TopicWriter writer;
    private final Semaphore wakeUps = new Semaphore(1);
    private final Queue<CompletableFuture<UUID>> waiting = new ConcurrentLinkedQueue<>();
    private final Heartbeat heartbeat = new Heartbeat();
    private final Thread thread = new Thread(this::relayUntilStopped, "outbox-relay");
    private volatile boolean stopping;
    private @Nullable UUID lastEpoch;
    private int unswept;

    OutboxRelay(
            DataSource dataSource,
            BatchPacing pacing,
            Fence fence,
            Outbox outbox,
            Checkpoints checkpoints,
            KafkaClients kafka) {
        this.dataSource = dataSource;
        this.pacing = pacing;
        this.fence = fence;
        this.outbox = outbox;
        this.checkpoints = checkpoints;
        this.writer = new TopicWriter(kafka, /* refilling= */ false);
    }

    public void wake() {
        wakeUps.release();
    }

    /** Completes, with the database's epoch, once all that has committed so far is in Kafka. It fails if that takes longer. */
    public CompletableFuture<UUID> drainedWithin(Duration limit) {
        var drained = new CompletableFuture<UUID>().orTimeout(limit.toMillis(), TimeUnit.MILLISECONDS);
        waiting.add(drained);
        wake();
        return drained;
    }

    @Produces
    @Liveness
    HealthCheck moving() {
        return heartbeat.check("outbox relay moving");
    }

    void start(@Observes StartupEvent start) {
        thread.setDaemon(true);
        thread.start();
    }

    void stop(@Observes ShutdownEvent shutdown) throws InterruptedException {
        stopping = true;
        wake();
        thread.join(DRAIN.toMillis());
        thread.interrupt();
    }

    private void relayUntilStopped() {
        boolean failing = false;
        Duration pause = POLL;
        try (writer) {
            while (!stopping) {
                heartbeat.beat();
                if (wakeUps.tryAcquire(pause.toMillis(), TimeUnit.MILLISECONDS)) {
                    wakeUps.drainPermits();
                }
                try {
                    relayOnce();
                    failing = false;
                    pause = POLL;
                } catch (SQLException | RuntimeException failure) {
                    if (!failing && !(failure instanceof CatchingUp)) {
                        LOG.warnf("Messages wait in the outbox: %s", Outage.describe(failure));
                    }
                    failing = true;
                    pause = failure instanceof CatchingUp ? WHILE_CATCHING_UP : POLL;
                }
            }
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    private void relayOnce() throws SQLException, InterruptedException {
        long begun = System.nanoTime();
        waiting.removeIf(CompletableFuture::isDone);
        List<CompletableFuture<UUID>> earlier = List.copyOf(waiting);
        Fence.Epoch epoch = fence.epochForTopics();
        if (!epoch.id().equals(lastEpoch)) {
            writer.reconnect();
            lastEpoch = epoch.id();
        }
        int sent = QuarkusTransaction.requiringNew().call(() -> relayBatch(epoch));
        if (sent == Outbox.BATCH) {
            wake();
        } else {
            earlier.forEach(drained -> drained.complete(epoch.id()));
            TimeUnit.NANOSECONDS.sleep(begun + pacing.betweenSendings().toNanos() - System.nanoTime());
        }
        sweepIfDue(sent);
    }

    private int relayBatch(Fence.Epoch epoch) {
        List<Envelope> batch = outbox.take(epoch);
        Map<Boolean, List<Envelope>> byPermanence =
                batch.stream().collect(Collectors.partitioningBy(OutboxRelay::isPermanent));
        try {
            send(requireNonNull(byPermanence.get(true)), requireNonNull(byPermanence.get(false)));
        } catch (KafkaException failure) {
            fence.doubtTopics();
            throw failure;
        }
        return batch.size();
    }

    /**
     * The permanent topic goes first, so that nobody hears of a change that a rebuild would not bring back. The database is
     * not touched in between: should it have died, its successor may get the change from Kafka, but never the rest.
     */
    private void send(List<Envelope> permanent, List<Envelope> others) {
        List<RecordMetadata> places = writer.sendInOrder(permanent, others);
        if (!places.isEmpty()) {
            checkpoints.follow(places);
        }
    }

    private static boolean isPermanent(Envelope envelope) {
        return Topic.named(envelope.topic()).orElseThrow().isPermanent();
    }

    /** Each look for the oldest row steps over every deleted one, and autovacuum comes only once a minute. */
    private void sweepIfDue(int sent) throws SQLException {
        unswept += sent;
        if (unswept >= SWEEP_EVERY) {
            unswept = 0;
            try (Connection connection = dataSource.getConnection();
                    Statement statement = connection.createStatement()) {
                statement.execute("vacuum (skip_locked) outbox");
            }
        }
    }
}
