package alfonso.platform.store.inbox;

import alfonso.platform.store.transaction.Database;
import alfonso.platform.store.transaction.OutageRetry;
import io.smallrye.common.annotation.Identifier;
import io.smallrye.reactive.messaging.kafka.KafkaConsumerRebalanceListener;
import jakarta.inject.Singleton;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.TimeoutException;
import org.jboss.logging.Logger;

/** Starts each newly assigned partition where the database left off, so that a restored one misses nothing. */
@Singleton
@Identifier("inbox")
final class SeekOnAssignment implements KafkaConsumerRebalanceListener {

    private static final Logger LOG = Logger.getLogger(SeekOnAssignment.class);

    private final Database database;
    private final OffsetStore offsets;
    private final OutageRetry retry;
    private volatile boolean joined;

    SeekOnAssignment(Database database, OffsetStore offsets, OutageRetry retry) {
        this.database = database;
        this.offsets = offsets;
        this.retry = retry;
    }

    boolean hasJoined() {
        return joined;
    }

    @Override
    public void onPartitionsAssigned(Consumer<?, ?> consumer, Collection<TopicPartition> sources) {
        Map<TopicPartition, Long> stored = new HashMap<>();
        sources.forEach(source -> stored.put(source, 0L));
        retry.run(() -> stored.putAll(database.change(transaction -> offsets.advance(stored))));
        stored.forEach(consumer::seek);
        try {
            consumer.endOffsets(sources).forEach((source, end) -> {
                if (stored.getOrDefault(source, 0L) > end) {
                    startOver(consumer, source);
                }
            });
        } catch (TimeoutException outage) {
            LOG.warnf("Resuming without checking the ends of the partitions: %s", outage.getMessage());
        }
        joined = true;
    }

    /** Kafka has lost records and will use their offsets again, for messages that would be taken for old ones. */
    private void startOver(Consumer<?, ?> consumer, TopicPartition source) {
        LOG.errorf("%s is shorter than it was; reading it again from its start", source);
        retry.run(() -> database.run(transaction -> offsets.rewind(source)));
        consumer.seek(source, 0);
    }
}
