package alfonso.gateway.streams;

import alfonso.gateway.updates.Hint;
import alfonso.messages.json.RawJson;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Sends a player hints. Those that must wait are kept once each, since a second would say nothing new. */
final class HintFeed {

    private static final int MOST_WAITING = 1000;

    private final Outlet outlet;
    private final Set<Hint> waiting = new LinkedHashSet<>();

    HintFeed(Outlet outlet) {
        this.outlet = outlet;
    }

    void start(List<Hint> opening) {
        if (!outlet.hasRoom()) {
            return;
        }
        List<Hint> meanwhile = List.copyOf(waiting);
        waiting.clear();
        waiting.addAll(opening);
        waiting.addAll(meanwhile);
        outlet.begin(LogFormat.STREAM.contentType);
        outlet.onRoom(this::flush);
        outlet.onBeat(() -> outlet.write(LogFormat.HEARTBEAT));
        outlet.write(LogFormat.HEARTBEAT);
        flush();
    }

    void hear(Hint hint) {
        waiting.add(hint);
        flush();
        if (waiting.size() > MOST_WAITING) {
            outlet.fail(new IllegalStateException("the reader does not read"));
        }
    }

    private void flush() {
        for (Iterator<Hint> hints = waiting.iterator(); hints.hasNext() && outlet.hasBegun() && outlet.hasRoom(); ) {
            Hint hint = hints.next();
            hints.remove();
            outlet.write(LogFormat.message(hint.event(), RawJson.of(hint.data())));
        }
    }
}
