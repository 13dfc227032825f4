package alfonso.messages;

import alfonso.gamelog.crypto.Hash;
import alfonso.messages.access.StaffRole;
import java.util.List;
import java.util.UUID;

/** Who may sign in as staff. A removal has a key of its own and is final, so neither order nor repeats matter. */
public sealed interface StaffEvent extends Message {
    UUID id();

    record Added(UUID id, String name, List<StaffRole> roles, Hash keyHash) implements StaffEvent {
        @Override
        public UUID key() {
            return id;
        }
    }

    record Removed(UUID id) implements StaffEvent {
        @Override
        public UUID key() {
            return Ids.derive("removed", id.toString());
        }
    }
}
