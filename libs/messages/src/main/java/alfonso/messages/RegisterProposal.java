package alfonso.messages;

import alfonso.gamelog.register.RegisterEntry;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Entries for the register, to follow its first {@code index}. Where two proposals claim one place, the earlier in the topic has
 * it, so every reader of the topic builds the same register.
 *
 * @param restoredAt when the register last lost entries with both of its stores, if it ever has
 */
public record RegisterProposal(
        UUID id,
        long index,
        List<RegisterEntry> entries,
        @Nullable Instant restoredAt) implements Message {
    /** All have the same, so that none can overtake one that is parked. */
    private static final UUID KEY = Ids.derive("register");

    public RegisterProposal {
        if (index < 0) {
            throw new IllegalArgumentException("index must not be negative");
        }
        entries = List.copyOf(entries);
    }

    @Override
    public UUID key() {
        return KEY;
    }
}
