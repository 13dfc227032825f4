package alfonso.messages;

import alfonso.messages.feeds.EventType;
import alfonso.messages.json.RawJson;
import java.time.Instant;
import java.util.UUID;

/** An event as the operator's feed and its webhooks show it. */
public record FeedEvent(UUID id, EventType type, Instant timestamp, RawJson data) {
    /** Its id follows from {@code subject}, so an event that is worked out a second time is the same one. */
    public static FeedEvent about(Object subject, EventType type, Instant timestamp, Object data) {
        return new FeedEvent(Ids.derive(type.toString(), subject.toString()), type, timestamp, RawJson.of(data));
    }
}
