package alfonso.backoffice.reports;

import alfonso.messages.Topic;
import alfonso.messages.problems.ProblemCode;
import alfonso.messages.problems.ProblemException;
import alfonso.platform.kafka.KafkaClients;
import alfonso.platform.kafka.TopicReader;
import alfonso.platform.store.inbox.OffsetStore;
import alfonso.platform.store.sql.Sql;
import alfonso.platform.store.transaction.Database;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;

/** A report that lacked some games would look right and be wrong, so none is made before all have been read. */
@Singleton
final class ReportFreshness {
    /** Short of the ten seconds after which the gateway gives up. */
    private static final Duration WAIT = Duration.ofSeconds(6);

    private static final Duration LOOK_AGAIN = Duration.ofMillis(100);
    private static final List<String> SOURCES = List.of(Topic.GAME_EVENTS.id(), Topic.LEDGER_EVENTS.id());

    private final KafkaClients kafka;
    private final Database database;
    private final OffsetStore offsets;
    private final Sql sql;

    ReportFreshness(KafkaClients kafka, Database database, OffsetStore offsets, Sql sql) {
        this.kafka = kafka;
        this.database = database;
        this.offsets = offsets;
        this.sql = sql;
    }

    /** Waits until all that the logs and the books held at the call has been taken in. */
    void require() {
        long deadline = System.nanoTime() + WAIT.toNanos();
        Map<TopicPartition, Long> ends = ends();
        for (long unread = unread(ends); unread > 0; unread = unread(ends)) {
            if (System.nanoTime() - deadline > 0) {
                throw new ProblemException(ProblemCode.UNAVAILABLE.because(
                        "the back office has %d messages still to read, without which the report would be wrong"
                                .formatted(unread)));
            }
            LockSupport.parkNanos(LOOK_AGAIN.toNanos());
        }
        if (!database.read(() ->
                        sql.values("select id from parked_messages where topic = any (?) limit 1", Long.class, (Object)
                                SOURCES.toArray(String[]::new)))
                .isEmpty()) {
            throw new ProblemException(ProblemCode.UNAVAILABLE.because(
                    "the back office has parked messages, without which the report could be wrong"));
        }
    }

    private Map<TopicPartition, Long> ends() {
        try (var reader = new TopicReader(kafka)) {
            return reader.ends(SOURCES);
        } catch (KafkaException outage) {
            throw new ProblemException(
                    ProblemCode.UNAVAILABLE.because("Kafka is not answering, so the report could lack games"));
        }
    }

    private long unread(Map<TopicPartition, Long> ends) {
        Map<TopicPartition, Long> unread = new HashMap<>(ends);
        database.read(offsets::load)
                .forEach(read -> unread.computeIfPresent(
                        read.partition(), (partition, end) -> Math.max(0, end - read.nextOffset())));
        return unread.values().stream().mapToLong(Long::longValue).sum();
    }
}
