package alfonso.rules.register;

import alfonso.messages.RegisterProposal;
import alfonso.platform.store.transaction.Transaction;
import jakarta.inject.Singleton;
import java.util.Arrays;
import java.util.List;
import org.jboss.logging.Logger;

/**
 * Appends the proposals that come back through Kafka. The topic alone decides the order, and a checkpoint covers only what has
 * been read from it. So a database that is put back, promoted or emptied arrives at the same tree.
 */
@Singleton
public final class RegisterSequencer {
    private static final Logger LOG = Logger.getLogger(RegisterSequencer.class);

    private final RegisterStore store;
    private final Witnesses witnesses;

    RegisterSequencer(RegisterStore store, Witnesses witnesses) {
        this.store = store;
        this.witnesses = witnesses;
    }

    public void follow(List<RegisterProposal> proposals, Transaction transaction) {
        if (!proposals.isEmpty()) {
            follow(proposals, store.lockHead().size());
            transaction.afterCommit(witnesses::wake);
        }
    }

    /** Tells how many entries the topic holds after these proposals, given how many it held before them. */
    long follow(List<RegisterProposal> proposals, long heldBefore) {
        RegisterHead head = store.lockHead();
        long held = heldBefore;
        for (RegisterProposal proposal : proposals) {
            held = take(proposal, held, head.size());
            head = head.after(proposal, held);
        }
        store.save(head);
        return held;
    }

    /** A proposal counts only if it leaves no gap, and agrees with every entry that came before it. */
    private long take(RegisterProposal proposal, long held, long size) {
        long end = proposal.index() + proposal.entries().size();
        if (proposal.index() > held || end <= held) {
            return held;
        }
        List<byte[]> stored = store.entries(proposal.index(), end);
        for (int at = 0; at < stored.size(); at++) {
            if (!Arrays.equals(stored.get(at), proposal.entries().get(at).bytes())) {
                if (proposal.index() + at >= held) {
                    LOG.errorf(
                            "Kafka has another register from entry %d on. Empty Kafka, so that it is refilled with this one",
                            proposal.index() + at);
                }
                return held;
            }
        }
        if (end > size) {
            store.append(
                    size,
                    proposal.entries().subList(stored.size(), proposal.entries().size()));
        }
        return end;
    }
}
