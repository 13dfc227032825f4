package alfonso.rules.register;

import alfonso.messages.RegisterProposal;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Where the register stands.
 *
 * @param followed how many entries the topic is known to hold. It is less than {@code size} only while the topic is read again
 * @param caughtUp whether all of the topic has been read since the database or Kafka may have gone back
 * @param proposal the one that has not come back through the topic yet
 */
record RegisterHead(
        long size,
        long followed,
        boolean caughtUp,
        @Nullable UUID proposal,
        @Nullable Instant restoredAt) {
    /** The same, once a proposal has been read after which the topic holds that many entries. */
    RegisterHead after(RegisterProposal read, long followedNow) {
        boolean isOwn = read.id().equals(proposal);
        return new RegisterHead(
                Math.max(size, followedNow),
                followedNow,
                caughtUp || isOwn,
                isOwn ? null : proposal,
                later(restoredAt, read.restoredAt()));
    }

    static @Nullable Instant later(@Nullable Instant one, @Nullable Instant other) {
        return one == null || (other != null && other.isAfter(one)) ? other : one;
    }
}
