package alfonso.platform.store.inbox;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import alfonso.platform.observe.LogContext;
import alfonso.platform.observe.Tracing;
import alfonso.platform.store.fence.Fence;
import alfonso.platform.store.sql.Sql;
import alfonso.platform.store.transaction.Database;
import alfonso.platform.store.transaction.OutageRetry;
import alfonso.platform.store.transaction.Transaction;
import alfonso.platform.web.CatchingUp;
import alfonso.platform.web.Outage;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.HashMap;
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
    private final Fence fence;

    BatchProcessor(
            Database database,
            Sql sql,
            OffsetStore offsets,
            OutageRetry retry,
            MessageHandler handler,
            InboxHealth health,
            Tracing tracing,
            Fence fence) {
        this.database = database;
        this.sql = sql;
        this.offsets = offsets;
        this.retry = retry;
        this.handler = handler;
        this.health = health;
        this.tracing = tracing;
        this.fence = fence;
    }

    /**
     * Acts on {@code deliveries}, and moves their partitions past {@code ranges}. It leaves a range alone that begins after
     * the stored position, and returns such positions: the consumer has to go back to them.
     */
    Map<TopicPartition, Long> take(List<Delivery> deliveries, Map<TopicPartition, OffsetRange> ranges) {
        Map<TopicPartition, Long> behind = new HashMap<>();
        try {
            attempt(deliveries, ranges, behind);
        } catch (OutageRetry.Stopping stopping) {
            throw stopping;
        } catch (RuntimeException failure) {
            // One at a time finds the message at fault. It also settles a race that was lost on a unique key.
            Map<TopicPartition, Long> firsts = new HashMap<>();
            ranges.forEach((source, range) -> firsts.put(source, range.first()));
            for (Delivery delivery : deliveries) {
                long first = requireNonNull(firsts.put(delivery.source(), delivery.offset() + 1));
                takeAlone(delivery, Map.of(delivery.source(), new OffsetRange(first, delivery.mark())), behind);
            }
            attempt(List.of(), passable(ranges, firsts), behind);
        }
        return behind;
    }

    /** What is left of the ranges once their wanted messages have been taken. */
    private static Map<TopicPartition, OffsetRange> passable(
            Map<TopicPartition, OffsetRange> ranges, Map<TopicPartition, Long> firsts) {
        Map<TopicPartition, OffsetRange> rest = new HashMap<>();
        ranges.forEach(
                (source, range) -> rest.put(source, new OffsetRange(requireNonNull(firsts.get(source)), range.last())));
        return rest;
    }

    private void takeAlone(
            Delivery delivery, Map<TopicPartition, OffsetRange> range, Map<TopicPartition, Long> behind) {
        try {
            attempt(List.of(delivery), range, behind);
        } catch (OutageRetry.Stopping stopping) {
            throw stopping;
        } catch (RuntimeException failure) {
            LogContext.about(
                    String.valueOf(delivery.envelope().key()),
                    () -> LOG.errorf(
                            failure, "Parking the message at %s, offset %d", delivery.source(), delivery.offset()));
            retry.run(() -> database.run(transaction -> unseen(List.of(delivery), range, behind)
                    .forEach(unseen ->
                            new ParkedMessage(unseen, Outage.describe(failure), transaction.now()).persist())));
        }
    }

    private void attempt(
            List<Delivery> deliveries, Map<TopicPartition, OffsetRange> ranges, Map<TopicPartition, Long> behind) {
        BatchTrace.around(
                tracing,
                deliveries,
                traceparents -> retry.run(() -> {
                    health.beat();
                    if (!fence.trustsTopics()) {
                        throw new CatchingUp();
                    }
                    database.run(transaction -> {
                        transaction.continueTraces(traceparents);
                        act(unseen(deliveries, ranges, behind), transaction);
                    });
                }));
    }

    private void act(List<Delivery> unseen, Transaction transaction) {
        List<Received> batch =
                passParked(unseen, transaction).stream().map(Delivery::open).toList();
        if (!batch.isEmpty()) {
            handler.receive(batch, transaction);
        }
    }

    private List<Delivery> unseen(
            List<Delivery> deliveries, Map<TopicPartition, OffsetRange> ranges, Map<TopicPartition, Long> behind) {
        Map<TopicPartition, Long> stood = offsets.pass(ranges);
        ranges.forEach((source, range) -> behind.compute(
                source, (same, earlier) -> stood.getOrDefault(source, 0L) < range.first() ? stood.get(source) : null));
        return deliveries.stream()
                .filter(delivery -> !behind.containsKey(delivery.source())
                        && delivery.offset() >= stood.getOrDefault(delivery.source(), 0L))
                .toList();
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
