package alfonso.platform.store.recovery;

import alfonso.messages.Topic;
import alfonso.platform.kafka.KafkaClients;
import alfonso.platform.kafka.Records;
import alfonso.platform.kafka.TopicCreator;
import alfonso.platform.store.inbox.OffsetStore;
import alfonso.platform.store.inbox.Received;
import alfonso.platform.store.sql.Locks;
import alfonso.platform.store.transaction.Database;
import alfonso.platform.store.transaction.Transaction;
import io.quarkus.runtime.StartupEvent;
import io.quarkus.scheduler.Scheduled;
import jakarta.annotation.Priority;
import jakarta.enterprise.event.Observes;
import jakarta.enterprise.inject.Instance;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.TopicPartition;
import org.hibernate.Session;
import org.jboss.logging.Logger;

/**
 * Before a service serves, its database catches up with its own topic, in one transaction. An empty database or last
 * night's backup thus comes back whole; a sound one only reads again what followed its last checkpoint.
 */
@Singleton
final class Recovery {

    private static final Logger LOG = Logger.getLogger(Recovery.class);
    private static final Duration LIMIT = Duration.ofDays(7);
    private static final Duration POLL = Duration.ofMillis(200);
    private static final int LOOKS_FOR_A_TOPIC = 100;

    private final Instance<Restorer> restorers;
    private final KafkaClients kafka;
    private final Database database;
    private final Session session;
    private final Locks locks;
    private final OffsetStore offsets;
    private final Checkpoints checkpoints;
    private volatile boolean caughtUp;

    Recovery(
            Instance<Restorer> restorers,
            KafkaClients kafka,
            Database database,
            Session session,
            Locks locks,
            OffsetStore offsets,
            Checkpoints checkpoints) {
        this.restorers = restorers;
        this.kafka = kafka;
        this.database = database;
        this.session = session;
        this.locks = locks;
        this.offsets = offsets;
        this.checkpoints = checkpoints;
    }

    void catchUp(@Observes @Priority(TopicCreator.CREATION + 1) StartupEvent start) {
        for (Restorer restorer : restorers) {
            try (Consumer<String, String> reader = kafka.reader()) {
                Map<TopicPartition, Long> ends = ends(reader, restorer.topic());
                Map<TopicPartition, Long> spent = new HashMap<>();
                restorer.spentInputs().forEach(topic -> spent.putAll(ends(reader, topic)));
                database.runFor(LIMIT, transaction -> {
                    locks.take("recovery");
                    long restored = restore(restorer, reader, ends, transaction);
                    if (restored > 0) {
                        restorer.finish(transaction);
                        offsets.advance(spent);
                        LOG.warnf(
                                "Restored %d messages of %s that the database lacked",
                                restored, restorer.topic().id());
                    }
                    checkpoints.save(ends);
                });
            }
        }
        caughtUp = true;
    }

    /** Whatever has reached the topic since the catch-up came from this database. */
    @Scheduled(every = "30s", delayed = "30s", concurrentExecution = Scheduled.ConcurrentExecution.SKIP)
    void checkpoint() {
        if (!caughtUp) {
            return;
        }
        for (Restorer restorer : restorers) {
            try (Consumer<String, String> reader = kafka.reader()) {
                Map<TopicPartition, Long> ends = ends(reader, restorer.topic());
                database.run(transaction -> checkpoints.save(ends));
            } catch (RuntimeException outage) {
                LOG.debugf("No checkpoint this time: %s", outage);
            }
        }
    }

    private long restore(
            Restorer restorer,
            Consumer<String, String> reader,
            Map<TopicPartition, Long> ends,
            Transaction transaction) {
        Map<Integer, Long> known = checkpoints.load();
        reader.assign(ends.keySet());
        ends.forEach((source, end) -> reader.seek(source, Math.min(end, known.getOrDefault(source.partition(), 0L))));
        long restored = 0;
        while (ends.entrySet().stream().anyMatch(end -> reader.position(end.getKey()) < end.getValue())) {
            restored += restorer.restore(readable(reader.poll(POLL)), transaction);
            session.flush();
            session.clear();
        }
        return restored;
    }

    private static List<Received> readable(Iterable<ConsumerRecord<String, String>> records) {
        List<Received> batch = new ArrayList<>();
        for (ConsumerRecord<String, String> record : records) {
            try {
                batch.add(new Received(
                        record.partition(), Records.envelope(record).open()));
            } catch (RuntimeException unreadable) {
                // A stray record must not keep the service from ever starting again.
                LOG.errorf(
                        "Passing over an unreadable message at %s-%d, offset %d: %s",
                        record.topic(), record.partition(), record.offset(), unreadable.getMessage());
            }
        }
        return batch;
    }

    /** A topic that has just been made takes a moment to reach every broker. */
    private static Map<TopicPartition, Long> ends(Consumer<String, String> reader, Topic topic) {
        for (int look = 0; look < LOOKS_FOR_A_TOPIC; look++) {
            List<TopicPartition> sources = reader.partitionsFor(topic.id()).stream()
                    .map(partition -> new TopicPartition(topic.id(), partition.partition()))
                    .toList();
            if (!sources.isEmpty()) {
                return reader.endOffsets(sources);
            }
            LockSupport.parkNanos(POLL.toNanos());
        }
        throw new IllegalStateException("Kafka has no topic " + topic.id());
    }
}
