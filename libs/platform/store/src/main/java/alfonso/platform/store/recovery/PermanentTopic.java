package alfonso.platform.store.recovery;

import alfonso.platform.kafka.KafkaClients;
import alfonso.platform.kafka.Records;
import alfonso.platform.kafka.TopicReader;
import alfonso.platform.store.fence.Bookmark;
import alfonso.platform.store.inbox.Received;
import alfonso.platform.store.outbox.Checkpoints;
import alfonso.platform.store.outbox.Outbox;
import alfonso.platform.store.outbox.TopicWriter;
import alfonso.platform.store.sql.Sql;
import alfonso.platform.store.transaction.Database;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntConsumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.TopicPartition;
import org.jboss.logging.Logger;

/** The topic that holds all that the database does. Each method runs in the caller's transaction. */
@Singleton
final class PermanentTopic {

    private static final Logger LOG = Logger.getLogger(PermanentTopic.class);

    /** The tables grow from nothing within one transaction, and a plan that was made for a small one must suit a large one. */
    private static final String LOOKUPS_ONLY = """
        select set_config(name, ?, true) from unnest(array['enable_seqscan', 'enable_hashjoin', 'enable_mergejoin']) name""";

    private final Database database;
    private final Sql sql;
    private final Outbox outbox;
    private final Checkpoints checkpoints;
    private final KafkaClients kafka;

    PermanentTopic(Database database, Sql sql, Outbox outbox, Checkpoints checkpoints, KafkaClients kafka) {
        this.database = database;
        this.sql = sql;
        this.outbox = outbox;
        this.checkpoints = checkpoints;
        this.kafka = kafka;
    }

    /** Stores what the database lacks, from its checkpoints on or from the start of {@code unknown} partitions, and tells how much. */
    long restore(Restorer restorer, TopicReader reader, Set<TopicPartition> unknown, IntConsumer afterEachBatch) {
        outbox.lock();
        Map<TopicPartition, Long> ends = reader.ends(List.of(restorer.topic().id()));
        Map<TopicPartition, Bookmark> reached = new HashMap<>();
        ends.keySet().forEach(partition -> reached.put(partition, new Bookmark(partition, 0, null)));
        checkpoints.load(restorer.topic()).stream()
                .filter(known -> !unknown.contains(known.partition()))
                .forEach(known -> reached.replace(known.partition(), known));
        Map<TopicPartition, Long> starts = new HashMap<>();
        reached.forEach((partition, bookmark) -> starts.put(partition, bookmark.nextOffset()));

        AtomicLong restored = new AtomicLong();
        sql.execute(LOOKUPS_ONLY, "off");
        reader.read(starts, ends, records -> {
            database.step(step -> {
                int missing = restorer.restore(readable(records), step);
                restored.addAndGet(missing);
                afterEachBatch.accept(missing);
            });
            for (ConsumerRecord<String, String> record : records) {
                var partition = new TopicPartition(record.topic(), record.partition());
                reached.put(partition, Bookmark.after(partition, Bookmark.Mark.of(record)));
            }
        });
        sql.execute(LOOKUPS_ONLY, "on");
        // Where records were deleted, the last one that was read may lie before the end.
        reached.replaceAll((partition, last) ->
                new Bookmark(partition, Math.max(last.nextOffset(), ends.getOrDefault(partition, 0L)), last.mark()));
        checkpoints.save(reached.values());
        return restored.get();
    }

    /** Publishes all of the database again, and tells how many messages that took. */
    long refill(Restorer restorer, IntConsumer afterEachPage) {
        AtomicLong sent = new AtomicLong();
        try (var writer = new TopicWriter(kafka, /* refilling= */ true)) {
            restorer.republish(page -> {
                checkpoints.follow(writer.send(page));
                sent.addAndGet(page.size());
                afterEachPage.accept(page.size());
            });
        }
        return sent.get();
    }

    private static List<Received> readable(List<ConsumerRecord<String, String>> records) {
        List<Received> batch = new ArrayList<>();
        for (ConsumerRecord<String, String> record : records) {
            try {
                batch.add(new Received(
                        record.partition(), Records.envelope(record).open()));
            } catch (RuntimeException unreadable) {
                // A stray record must not keep the service from ever serving again.
                LOG.errorf(
                        "Passing over an unreadable message at %s-%d, offset %d: %s",
                        record.topic(), record.partition(), record.offset(), unreadable.getMessage());
            }
        }
        return batch;
    }
}
