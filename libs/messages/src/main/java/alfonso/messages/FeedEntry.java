package alfonso.messages;

import alfonso.messages.json.RawJson;
import java.time.Instant;
import java.util.UUID;

/**
 * A line of one of the back office's feeds, with its place there, so that a reader's cursor outlasts a rebuild.
 *
 * @param type an event's type, or a line's action
 */
public record FeedEntry(UUID key, Feed feed, long position, Instant at, String type, RawJson body) implements Message {
    public enum Feed {
        ACTIVITY,
        EVENTS
    }
}
