package alfonso.rules.register;

import alfonso.gamelog.register.RegisterEntry;
import alfonso.messages.Envelope;
import alfonso.messages.RegisterProposal;
import alfonso.messages.Topic;
import alfonso.platform.kafka.KafkaClients;
import alfonso.platform.store.fence.CaughtUp;
import alfonso.platform.store.inbox.OffsetStore;
import alfonso.platform.store.outbox.TopicWriter;
import alfonso.platform.store.transaction.Transaction;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.UUID;
import org.apache.kafka.common.TopicPartition;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/**
 * Appends the proposals that come back through Kafka. The topic alone decides the order, and a checkpoint covers only what has
 * been read from it. So a database that is put back, promoted or emptied arrives at the same tree.
 */
@Singleton
public final class RegisterSequencer {
    private static final Logger LOG = Logger.getLogger(RegisterSequencer.class);

    private final RegisterStore store;
    private final Witnesses witnesses;
    private final OffsetStore offsets;
    private final KafkaClients kafka;

    RegisterSequencer(RegisterStore store, Witnesses witnesses, OffsetStore offsets, KafkaClients kafka) {
        this.store = store;
        this.witnesses = witnesses;
        this.offsets = offsets;
        this.kafka = kafka;
    }

    public void follow(List<RegisterProposal> proposals, Transaction transaction) {
        if (proposals.isEmpty()) {
            return;
        }
        RegisterHead head = store.lockHead();
        for (RegisterProposal proposal : proposals) {
            head = head.after(proposal, followedAfter(proposal, head));
        }
        store.save(head);
        transaction.afterCommit(witnesses::wake);
    }

    /** A proposal counts only if it leaves no gap, and agrees with every entry that came before it. */
    private long followedAfter(RegisterProposal proposal, RegisterHead head) {
        long end = proposal.index() + proposal.entries().size();
        if (proposal.index() > head.followed() || end <= head.followed()) {
            return head.followed();
        }
        List<byte[]> stored = store.entries(proposal.index(), end);
        for (int at = 0; at < stored.size(); at++) {
            if (!Arrays.equals(stored.get(at), proposal.entries().get(at).bytes())) {
                if (proposal.index() + at >= head.followed()) {
                    LOG.errorf(
                            "Kafka has another register from entry %d on. Empty Kafka, so that it is refilled with this one",
                            proposal.index() + at);
                }
                return head.followed();
            }
        }
        if (end > head.size()) {
            store.append(
                    head.size(),
                    proposal.entries().subList(stored.size(), proposal.entries().size()));
        }
        return end;
    }

    void afterCatchingUp(@Observes CaughtUp caughtUp) {
        RegisterHead head = store.lockHead();
        Instant restoredAt =
                RegisterHead.later(head.restoredAt(), caughtUp.restoredAt().orElse(null));
        store.save(new RegisterHead(head.size(), caughtUp.kafkaLost() ? 0 : head.followed(), false, null, restoredAt));
        if (caughtUp.kafkaLost()) {
            offsets.rewind(new TopicPartition(Topic.REGISTER_ENTRIES.id(), 0), 0);
            refill(head.size(), restoredAt);
        }
    }

    /** Not through the outbox: once the service is ready, its database may be lost next. */
    private void refill(long size, @Nullable Instant restoredAt) {
        try (var writer = new TopicWriter(kafka, /* refilling= */ true)) {
            for (long from = 0; from < size; from += RegisterProposer.ENTRIES_A_PROPOSAL) {
                List<RegisterEntry> entries = store.entries(from, from + RegisterProposer.ENTRIES_A_PROPOSAL).stream()
                        .map(RegisterEntry::parse)
                        .toList();
                writer.send(List.of(Envelope.of(new RegisterProposal(UUID.randomUUID(), from, entries, restoredAt))));
            }
        }
    }
}
