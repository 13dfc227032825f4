package alfonso.messages;

import alfonso.messages.json.RawJson;
import java.util.List;
import java.util.stream.Stream;

/**
 * The events of a log that follow event {@code after}, with no gap, and the game as it stood at event {@code head}.
 * A long log comes in several slices, of which only the last reaches the head.
 */
public record LogSlice(long after, List<RawJson> events, long head, boolean closed, RawJson document) {

    /** The seq of the last event here. */
    public long end() {
        return after + events.size();
    }

    /** Both as one, if the next goes on from here. Otherwise whichever goes further. */
    public LogSlice then(LogSlice next) {
        if (next.after != end()) {
            return next.head > head ? next : this;
        }
        return new LogSlice(
                after,
                Stream.concat(events.stream(), next.events.stream()).toList(),
                next.head,
                next.closed,
                next.document);
    }
}
