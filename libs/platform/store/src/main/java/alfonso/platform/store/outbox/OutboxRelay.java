package alfonso.platform.store.outbox;

import alfonso.messages.Envelope;
import alfonso.platform.kafka.KafkaClients;
import alfonso.platform.kafka.Records;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import javax.sql.DataSource;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.jboss.logging.Logger;

/**
 * Carries the outbox to Kafka. A commit wakes it, so it polls only for what a dead replica left. It deletes what it
 * has sent rather than remember a highest id, so a late commit is never skipped. Replicas take turns under one lock,
 * and each sends from the oldest row on, so a message may be repeated but is never overtaken.
 */
@Singleton
public final class OutboxRelay {

    private static final Logger LOG = Logger.getLogger(OutboxRelay.class);
    private static final int BATCH = 2000;
    private static final int SWEEP_EVERY = 10_000;
    private static final Duration POLL = Duration.ofMillis(500);
    private static final Duration DRAIN = Duration.ofSeconds(3);

    private static final Map<String, Object> PRODUCER = Map.of(
            ProducerConfig.ACKS_CONFIG,
            "all",
            ProducerConfig.ENABLE_IDEMPOTENCE_CONFIG,
            true,
            // The client retries in order; a record that it gave up on could be overtaken by the next.
            ProducerConfig.DELIVERY_TIMEOUT_MS_CONFIG,
            Integer.MAX_VALUE,
            // Never waited for: each batch ends in a flush, which sends it as one request.
            ProducerConfig.LINGER_MS_CONFIG,
            1000,
            // The events of a batch are much alike, and two topics keep them for good.
            ProducerConfig.COMPRESSION_TYPE_CONFIG,
            "lz4",
            ProducerConfig.BATCH_SIZE_CONFIG,
            64 * 1024);

    /** A deletion that a crash forgets only repeats messages, so this one commit need not wait for the disk. */
    private static final String TAKE = """
            select pg_advisory_xact_lock(0, 0), set_config('synchronous_commit', 'off', true);
            delete from outbox where id <= (select max(id) from (select id from outbox order by id limit ?) oldest)
            returning topic, key, type, payload, traceparent, id""";

    private final DataSource dataSource;
    private final BatchPacing pacing;
    private final Producer<String, String> producer;
    private final Semaphore wakeUps = new Semaphore(1);
    private final Thread thread = new Thread(this::relayUntilStopped, "outbox-relay");
    private volatile boolean stopping;
    private int unswept;

    OutboxRelay(DataSource dataSource, BatchPacing pacing, KafkaClients kafka) {
        this.dataSource = dataSource;
        this.pacing = pacing;
        this.producer = kafka.producer(PRODUCER);
    }

    public void wake() {
        wakeUps.release();
    }

    void start(@Observes StartupEvent start) {
        thread.setDaemon(true);
        thread.start();
    }

    void stop(@Observes ShutdownEvent shutdown) throws InterruptedException {
        stopping = true;
        wake();
        thread.join(DRAIN.toMillis());
        producer.close(Duration.ZERO);
    }

    private void relayUntilStopped() {
        boolean failing = false;
        try {
            while (!stopping) {
                if (wakeUps.tryAcquire(POLL.toMillis(), TimeUnit.MILLISECONDS)) {
                    wakeUps.drainPermits();
                }
                long begun = System.nanoTime();
                try {
                    if (relayBatch() == BATCH) {
                        wake();
                    } else {
                        TimeUnit.NANOSECONDS.sleep(
                                begun + pacing.betweenSendings().toNanos() - System.nanoTime());
                    }
                    sweepIfDue();
                    failing = false;
                } catch (SQLException | ExecutionException | RuntimeException failure) {
                    if (!failing) {
                        LOG.warnf("Messages wait in the outbox: %s", failure);
                    }
                    failing = true;
                }
            }
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    /** Tells how many messages it sent. */
    private int relayBatch() throws SQLException, ExecutionException, InterruptedException {
        try (Connection connection = dataSource.getConnection()) {
            connection.setAutoCommit(false);
            try {
                List<Envelope> batch = take(connection);
                send(batch);
                connection.commit();
                unswept += batch.size();
                return batch.size();
            } finally {
                // The pool turns auto-commit back on, which would commit the deletion of what was not sent.
                connection.rollback();
            }
        }
    }

    /** Each look for the oldest row steps over every deleted one, and autovacuum comes only once a minute. */
    private void sweepIfDue() throws SQLException {
        if (unswept >= SWEEP_EVERY) {
            unswept = 0;
            try (Connection connection = dataSource.getConnection();
                    Statement statement = connection.createStatement()) {
                statement.execute("vacuum (skip_locked) outbox");
            }
        }
    }

    private static List<Envelope> take(Connection connection) throws SQLException {
        try (PreparedStatement statement = connection.prepareStatement(TAKE)) {
            statement.setInt(1, BATCH);
            statement.execute();
            statement.getMoreResults();
            SortedMap<Long, Envelope> batch = new TreeMap<>();
            try (ResultSet rows = statement.getResultSet()) {
                while (rows.next()) {
                    batch.put(
                            rows.getLong("id"),
                            new Envelope(
                                    rows.getString(1),
                                    rows.getString(2),
                                    rows.getString(3),
                                    rows.getString(4),
                                    rows.getString(5)));
                }
            }
            return List.copyOf(batch.values());
        }
    }

    private void send(List<Envelope> batch) throws ExecutionException, InterruptedException {
        List<Future<?>> receipts = new ArrayList<>();
        for (Envelope envelope : batch) {
            Future<?> receipt = producer.send(Records.of(envelope));
            if (receipt.isDone()) {
                // If it was refused before it was queued, nothing may follow it.
                receipt.get();
            }
            receipts.add(receipt);
        }
        producer.flush();
        for (Future<?> receipt : receipts) {
            receipt.get();
        }
    }
}
