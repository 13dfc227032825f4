package alfonso.rules.register;

import alfonso.gamelog.register.RegisterEntry;
import alfonso.messages.Envelope;
import alfonso.messages.RegisterProposal;
import alfonso.messages.Topic;
import alfonso.platform.kafka.KafkaClients;
import alfonso.platform.kafka.Records;
import alfonso.platform.kafka.TopicReader;
import alfonso.platform.store.fence.CaughtUp;
import alfonso.platform.store.inbox.OffsetStore;
import alfonso.platform.store.outbox.TopicWriter;
import alfonso.platform.store.sql.Sql;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.TopicPartition;
import org.jboss.logging.Logger;

/** Brings the register and its topic into step as a part of each catch-up, since either may be lost next once the service is ready. */
@Singleton
final class RegisterRecovery {
    private static final Logger LOG = Logger.getLogger(RegisterRecovery.class);
    private static final TopicPartition TOPIC = new TopicPartition(Topic.REGISTER_ENTRIES.id(), 0);

    /** How far the topic has been read, and how many entries it held up to there. */
    private record Reading(long offset, long held) {}

    private final RegisterStore store;
    private final RegisterSequencer sequencer;
    private final OffsetStore offsets;
    private final KafkaClients kafka;
    private final Sql sql;

    RegisterRecovery(
            RegisterStore store, RegisterSequencer sequencer, OffsetStore offsets, KafkaClients kafka, Sql sql) {
        this.store = store;
        this.sequencer = sequencer;
        this.offsets = offsets;
        this.kafka = kafka;
        this.sql = sql;
    }

    void catchUp(@Observes CaughtUp caughtUp) {
        try (var reader = new TopicReader(kafka)) {
            Reading read = readOn(start(caughtUp), reader);
            RegisterHead before = store.lockHead();
            // With both stores changed, nothing shows how many entries were signed.
            boolean bothLost = caughtUp.wentBack() && caughtUp.kafkaLost();
            RegisterHead head = before.restored(
                    caughtUp.restoredAt().orElse(bothLost ? Instant.now().truncatedTo(ChronoUnit.MILLIS) : null));
            store.save(new RegisterHead(head.size(), null, head.restoredAt()));
            if (read.held() < head.size()
                    || !head.equals(before)
                    || (caughtUp.kafkaLost() && head.restoredAt() != null)) {
                refill(read.held(), head);
                read = readOn(read, reader);
            }
            offsets.skipTo(Map.of(TOPIC, read.offset()));
        }
    }

    /** Where the inbox stands, unless that says nothing of what came before. */
    private Reading start(CaughtUp caughtUp) {
        if (caughtUp.kafkaLost()
                || sql.values(
                                "select exists (select from parked_messages where topic = ?)",
                                Boolean.class,
                                TOPIC.topic())
                        .get(0)) {
            return new Reading(0, 0);
        }
        return offsets.load().stream()
                .filter(bookmark -> bookmark.partition().equals(TOPIC))
                .findFirst()
                .map(bookmark -> new Reading(
                        bookmark.nextOffset(),
                        bookmark.nextOffset() == 0 ? 0 : store.head().size()))
                .orElse(new Reading(0, 0));
    }

    private Reading readOn(Reading from, TopicReader reader) {
        Map<TopicPartition, Long> end = reader.ends(List.of(TOPIC.topic()));
        AtomicLong held = new AtomicLong(from.held());
        reader.read(
                Map.of(TOPIC, from.offset()),
                end,
                records -> held.set(sequencer.follow(
                        records.stream().flatMap(RegisterRecovery::readable).toList(), held.get())));
        return new Reading(end.getOrDefault(TOPIC, 0L), held.get());
    }

    /** At least one proposal, for the time of the restore that it carries. */
    private void refill(long held, RegisterHead head) {
        try (var writer = new TopicWriter(kafka, /* refilling= */ true)) {
            long from = held;
            do {
                List<RegisterEntry> entries = store.entries(from, from + RegisterProposer.ENTRIES_A_PROPOSAL).stream()
                        .map(RegisterEntry::parse)
                        .toList();
                writer.send(List.of(
                        Envelope.of(new RegisterProposal(UUID.randomUUID(), from, entries, head.restoredAt()))));
                from += RegisterProposer.ENTRIES_A_PROPOSAL;
            } while (from < head.size());
        }
    }

    private static Stream<RegisterProposal> readable(ConsumerRecord<String, String> record) {
        try {
            return Stream.of((RegisterProposal) Records.envelope(record).open());
        } catch (IllegalArgumentException unreadable) {
            LOG.errorf(
                    "Passing over an unreadable message at %s, offset %d: %s",
                    TOPIC, record.offset(), unreadable.getMessage());
            return Stream.empty();
        }
    }
}
