package alfonso.rules.register;

import alfonso.messages.RegisterProposal;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Where the register stands.
 *
 * @param proposal the one that has not come back through the topic yet
 * @param restoredAt when entries were last lost with both stores
 */
record RegisterHead(
        long size, @Nullable UUID proposal, @Nullable Instant restoredAt) {
    /** The same, once a proposal has been read after which the topic holds that many entries. */
    RegisterHead after(RegisterProposal read, long held) {
        return new RegisterHead(Math.max(size, held), read.id().equals(proposal) ? null : proposal, restoredAt)
                .restored(read.restoredAt());
    }

    RegisterHead restored(@Nullable Instant time) {
        return time != null && (restoredAt == null || time.isAfter(restoredAt))
                ? new RegisterHead(size, proposal, time)
                : this;
    }
}
