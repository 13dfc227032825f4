package alfonso.platform.store.inbox;

import alfonso.platform.kafka.KafkaClients;
import alfonso.platform.kafka.TopicReader;
import alfonso.platform.store.fence.Resumed;
import alfonso.platform.store.transaction.Database;
import alfonso.platform.store.transaction.OutageRetry;
import io.smallrye.common.annotation.Identifier;
import io.smallrye.reactive.messaging.kafka.KafkaConsumerRebalanceListener;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.common.TopicPartition;
import org.jboss.logging.Logger;

/** Keeps the consumer where the database left off: as it gets a partition, and whenever the database has gone back. */
@Singleton
@Identifier("inbox")
final class SeekOnAssignment implements KafkaConsumerRebalanceListener {

    private static final Logger LOG = Logger.getLogger(SeekOnAssignment.class);

    private volatile boolean joined;
    private final Database database;
    private final OffsetStore offsets;
    private final OutageRetry retry;
    private final InboxConsumer inbox;
    private final KafkaClients kafka;

    SeekOnAssignment(
            Database database, OffsetStore offsets, OutageRetry retry, InboxConsumer inbox, KafkaClients kafka) {
        this.database = database;
        this.offsets = offsets;
        this.retry = retry;
        this.inbox = inbox;
        this.kafka = kafka;
    }

    boolean hasJoined() {
        return joined;
    }

    @Override
    public void onPartitionsAssigned(Consumer<?, ?> consumer, Collection<TopicPartition> sources) {
        retry.run(() -> database.change(transaction -> offsets.lock(sources)).forEach(consumer::seek));
        joined = true;
    }

    void resume(@Observes Resumed resumed) {
        Map<TopicPartition, Long> stored = new HashMap<>();
        database.read(offsets::load).forEach(bookmark -> stored.put(bookmark.partition(), bookmark.nextOffset()));
        inbox.seek(source -> true, source -> stored.getOrDefault(source, 0L));
    }

    /** For positions that the consumer is ahead of. Where Kafka has deleted what lay between, they move up instead. */
    void goBackTo(Map<TopicPartition, Long> positions) {
        if (positions.isEmpty()) {
            return;
        }
        try (var reader = new TopicReader(kafka)) {
            Map<TopicPartition, Long> ends = reader.ends(positions.keySet().stream()
                    .map(TopicPartition::topic)
                    .distinct()
                    .toList());
            reader.firstFrom(positions, ends)
                    .forEach((source, first) -> database.run(transaction -> {
                        if (Objects.equals(offsets.lock(List.of(source)).get(source), positions.get(source))) {
                            offsets.skipTo(Map.of(source, first.offset()));
                        }
                    }));
        } catch (RuntimeException outage) {
            LOG.debugf("The next batch will ask again: %s", outage);
        }
        inbox.seek(positions::containsKey, source -> positions.getOrDefault(source, 0L));
    }
}
