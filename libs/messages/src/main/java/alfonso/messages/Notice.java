package alfonso.messages;

import alfonso.messages.feeds.StaffAction;
import java.time.Instant;
import java.util.UUID;

/** What a service tells the back office, and no other topic shows. */
public sealed interface Notice extends Message {
    String service();

    /** @param staff a member's id, or {@code operator} */
    record StaffActed(String service, UUID id, Instant at, String staff, StaffAction action) implements Notice {
        @Override
        public UUID key() {
            return id;
        }
    }

    record EventReported(String service, FeedEvent event) implements Notice {
        @Override
        public UUID key() {
            return event.id();
        }
    }
}
