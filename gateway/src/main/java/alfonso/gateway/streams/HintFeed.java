package alfonso.gateway.streams;

import alfonso.gateway.updates.RefreshHint;
import alfonso.messages.json.RawJson;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Sends a player hints. Those that must wait are kept once each, since a second would say nothing new. */
final class HintFeed {

    private static final int MOST_WAITING = 1000;

    private final Outlet response;
    private final Set<RefreshHint> waiting = new LinkedHashSet<>();

    HintFeed(Outlet response) {
        this.response = response;
    }

    void start(List<RefreshHint> opening) {
        if (!response.hasRoom()) {
            return;
        }
        List<RefreshHint> meanwhile = List.copyOf(waiting);
        waiting.clear();
        waiting.addAll(opening);
        waiting.addAll(meanwhile);
        response.begin(LogFormat.STREAM.contentType);
        response.onRoom(this::flush);
        response.onBeat(response::heartbeat);
        response.heartbeat();
        flush();
    }

    void hear(RefreshHint hint) {
        waiting.add(hint);
        flush();
        if (waiting.size() > MOST_WAITING) {
            response.fail(new IllegalStateException("the reader does not read"));
        }
    }

    private void flush() {
        for (Iterator<RefreshHint> hints = waiting.iterator();
                hints.hasNext() && response.hasBegun() && response.hasRoom(); ) {
            RefreshHint hint = hints.next();
            hints.remove();
            response.write(LogFormat.message(hint.event(), RawJson.of(hint.data())));
        }
    }
}
