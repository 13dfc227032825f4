package alfonso.messages;

import alfonso.messages.json.RawJson;
import java.util.List;

/**
 * The events of a log that follow event {@code after}, with no gap, and the game as it stood at event {@code head}.
 * A long log comes in several slices, of which only the last reaches the head.
 */
public record LogSlice(long after, List<RawJson> events, long head, boolean closed, RawJson document) {

    /** The seq of the last event here. */
    public long end() {
        return after + events.size();
    }
}
