package alfonso.platform.store.inbox;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import alfonso.platform.observe.LogContext;
import alfonso.platform.observe.Tracing;
import alfonso.platform.store.fence.Fence;
import alfonso.platform.store.sql.Query;
import alfonso.platform.store.transaction.Database;
import alfonso.platform.store.transaction.OutageRetry;
import alfonso.platform.store.transaction.Transaction;
import alfonso.platform.web.Outage;
import jakarta.inject.Singleton;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import org.apache.kafka.common.TopicPartition;
import org.jboss.logging.Logger;

/** Takes a batch in, in one transaction: each message is acted on or parked, exactly once. */
@Singleton
final class BatchProcessor {

    private static final Logger LOG = Logger.getLogger(BatchProcessor.class);

    private final Database database;
    private final OffsetStore offsets;
    private final OutageRetry retry;
    private final MessageHandler handler;
    private final InboxHealth health;
    private final Tracing tracing;
    private final Fence fence;

    BatchProcessor(
            Database database,
            OffsetStore offsets,
            OutageRetry retry,
            MessageHandler handler,
            InboxHealth health,
            Tracing tracing,
            Fence fence) {
        this.database = database;
        this.offsets = offsets;
        this.retry = retry;
        this.handler = handler;
        this.health = health;
        this.tracing = tracing;
        this.fence = fence;
    }

    /**
     * Acts on a batch, and moves its partitions past its ranges. It leaves a range alone that begins after the stored position,
     * and returns such positions: the consumer has to go back to them.
     */
    Map<TopicPartition, Long> take(Batch batch) {
        Map<TopicPartition, Long> behind = new HashMap<>();
        try {
            attempt(batch, behind);
        } catch (OutageRetry.Stopping stopping) {
            throw stopping;
        } catch (RuntimeException failure) {
            // One at a time finds the message at fault. It also settles a race that was lost on a unique key.
            Map<TopicPartition, Long> firsts = new HashMap<>();
            batch.ranges().forEach((source, range) -> firsts.put(source, range.first()));
            for (Delivery delivery : batch.wanted()) {
                long first = requireNonNull(firsts.put(delivery.source(), delivery.offset() + 1));
                takeAlone(
                        batch.part(
                                List.of(delivery), Map.of(delivery.source(), new OffsetRange(first, delivery.mark()))),
                        behind);
            }
            attempt(batch.part(List.of(), passable(batch.ranges(), firsts)), behind);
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

    private void takeAlone(Batch one, Map<TopicPartition, Long> behind) {
        try {
            attempt(one, behind);
        } catch (OutageRetry.Stopping stopping) {
            throw stopping;
        } catch (RuntimeException failure) {
            Delivery delivery = one.wanted().get(0);
            LogContext.about(
                    String.valueOf(delivery.envelope().key()),
                    () -> LOG.errorf(
                            failure, "Parking the message at %s, offset %d", delivery.source(), delivery.offset()));
            store(one, behind, (unseen, transaction) -> park(unseen, Outage.describe(failure), transaction));
        }
    }

    private void attempt(Batch batch, Map<TopicPartition, Long> behind) {
        BatchTrace.around(
                tracing,
                batch.wanted(),
                traceparents -> store(batch, behind, (unseen, transaction) -> {
                    transaction.continueTraces(traceparents);
                    if (!unseen.isEmpty()) {
                        handler.receive(unseen.stream().map(Delivery::open).toList(), transaction);
                    }
                }));
    }

    /**
     * Moves the positions, and gives {@code work} the messages that are new and have no parked one ahead of them. What was read
     * before the last catch-up is dropped, since its topic may have been replaced. The consumer is then already on its way back.
     */
    private void store(Batch batch, Map<TopicPartition, Long> behind, BiConsumer<List<Delivery>, Transaction> work) {
        retry.run(() -> {
            health.beat();
            Fence.Epoch epoch = fence.epochForTopics();
            if (!batch.readIn().equals(Optional.of(epoch))) {
                return;
            }
            var positions = OffsetStore.passing(batch.ranges());
            var parked = parkedLanes(batch.wanted());
            database.run(epoch, List.of(positions, parked), transaction -> {
                Map<TopicPartition, Long> stood = OffsetStore.asMap(positions.rows());
                behind.keySet().removeAll(stood.keySet());
                behind.putAll(offsets.undoSkips(batch.ranges(), stood));
                Map<Boolean, List<Delivery>> byBlocked = batch.wanted().stream()
                        .filter(delivery -> !behind.containsKey(delivery.source())
                                && delivery.offset() >= requireNonNull(stood.get(delivery.source())))
                        .collect(Collectors.partitioningBy(
                                delivery -> parked.rows().contains(delivery.lane())));
                park(requireNonNull(byBlocked.get(true)), "an earlier message of its key is parked", transaction);
                work.accept(requireNonNull(byBlocked.get(false)), transaction);
            });
        });
    }

    private static Query<Delivery.Lane> parkedLanes(List<Delivery> deliveries) {
        byte[][] keys = deliveries.stream()
                .map(delivery -> delivery.envelope().key())
                .filter(Objects::nonNull)
                .distinct()
                .map(key -> key.getBytes(UTF_8))
                .toArray(byte[][]::new);
        return new Query<>(
                "select distinct topic, partition, key from parked_messages where key = any (?)",
                row -> new Delivery.Lane(
                        new TopicPartition(row.getString(1), row.getInt(2)), new String(row.getBytes(3), UTF_8)),
                (Object) keys);
    }

    private static void park(List<Delivery> deliveries, String reason, Transaction transaction) {
        deliveries.forEach(delivery -> new ParkedMessage(delivery, reason, transaction.now()).persist());
    }
}
