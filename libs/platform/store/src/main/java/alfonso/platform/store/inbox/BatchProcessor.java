package alfonso.platform.store.inbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import alfonso.platform.observe.LogContext;
import alfonso.platform.observe.Tracing;
import alfonso.platform.store.sql.Sql;
import alfonso.platform.store.transaction.Database;
import alfonso.platform.store.transaction.OutageRetry;
import alfonso.platform.store.transaction.Transaction;
import alfonso.platform.web.Outage;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.apache.kafka.common.TopicPartition;
import org.jboss.logging.Logger;

/** Takes a batch in, in one transaction: each message is acted on or parked, exactly once. */
@Singleton
final class BatchProcessor {

    private static final Logger LOG = Logger.getLogger(BatchProcessor.class);

    private final Database database;
    private final Sql sql;
    private final OffsetStore offsets;
    private final OutageRetry retry;
    private final MessageHandler handler;
    private final InboxHealth health;
    private final Tracing tracing;

    BatchProcessor(
            Database database,
            Sql sql,
            OffsetStore offsets,
            OutageRetry retry,
            MessageHandler handler,
            InboxHealth health,
            Tracing tracing) {
        this.database = database;
        this.sql = sql;
        this.offsets = offsets;
        this.retry = retry;
        this.handler = handler;
        this.health = health;
        this.tracing = tracing;
    }

    /** Acts on {@code deliveries}, and moves their partitions to {@code nextOffsets}. */
    void take(List<Delivery> deliveries, Map<TopicPartition, Long> nextOffsets) {
        try {
            attempt(deliveries, nextOffsets);
        } catch (OutageRetry.Stopping stopping) {
            throw stopping;
        } catch (RuntimeException failure) {
            // One at a time finds the message at fault. It also settles a race that was lost on a unique key.
            deliveries.forEach(this::takeAlone);
        }
    }

    private void takeAlone(Delivery delivery) {
        try {
            attempt(List.of(delivery), delivery.nextOffset());
        } catch (OutageRetry.Stopping stopping) {
            throw stopping;
        } catch (RuntimeException failure) {

            LogContext.about(
                    String.valueOf(delivery.envelope().key()),
                    () -> LOG.errorf(
                            failure, "Parking the message at %s, offset %d", delivery.source(), delivery.offset()));
            retry.run(() -> database.run(transaction -> unseen(List.of(delivery), delivery.nextOffset())
                    .forEach(unseen ->
                            new ParkedMessage(unseen, Outage.describe(failure), transaction.now()).persist())));
        }
    }

    private void attempt(List<Delivery> deliveries, Map<TopicPartition, Long> nextOffsets) {
        BatchTrace.around(
                tracing,
                deliveries,
                traceparents -> retry.run(() -> health.watch(() -> database.run(transaction -> {
                    transaction.continueTraces(traceparents);
                    act(deliveries, nextOffsets, transaction);
                }))));
    }

    private void act(List<Delivery> deliveries, Map<TopicPartition, Long> nextOffsets, Transaction transaction) {
        List<Received> batch = passParked(unseen(deliveries, nextOffsets), transaction).stream()
                .map(Delivery::open)
                .toList();
        if (!batch.isEmpty()) {
            handler.receive(batch, transaction);
        }
    }

    private List<Delivery> unseen(List<Delivery> deliveries, Map<TopicPartition, Long> nextOffsets) {
        Map<TopicPartition, Long> reached = offsets.advance(nextOffsets);
        List<Delivery> unseen = new ArrayList<>();
        for (Delivery delivery : deliveries) {
            // After a rebalance, one batch can hold the same offset twice.
            if (delivery.offset() >= reached.getOrDefault(delivery.source(), 0L)) {
                reached.put(delivery.source(), delivery.offset() + 1);
                unseen.add(delivery);
            }
        }
        return unseen;
    }

    /** Parks those whose key already has a parked message, and returns the rest. */
    private List<Delivery> passParked(List<Delivery> deliveries, Transaction transaction) {
        byte[][] keys = deliveries.stream()
                .map(delivery -> delivery.envelope().key())
                .filter(Objects::nonNull)
                .distinct()
                .map(key -> key.getBytes(UTF_8))
                .toArray(byte[][]::new);
        if (keys.length == 0) {
            return deliveries;
        }
        Set<Delivery.Lane> blocked = new HashSet<>(sql.query(
                "select distinct topic, partition, key from parked_messages where key = any (?)",
                row -> new Delivery.Lane(
                        new TopicPartition(row.getString(1), row.getInt(2)), new String(row.getBytes(3), UTF_8)),
                (Object) keys));
        List<Delivery> free = new ArrayList<>();
        for (Delivery delivery : deliveries) {
            if (blocked.contains(delivery.lane())) {
                new ParkedMessage(delivery, "an earlier message of its key is parked", transaction.now()).persist();
            } else {
                free.add(delivery);
            }
        }
        return free;
    }
}
