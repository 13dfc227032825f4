package alfonso.gateway.streams;

import alfonso.messages.Stretch;
import alfonso.messages.json.RawJson;
import io.smallrye.mutiny.Uni;
import java.util.function.LongFunction;

/**
 * Sends one reader a log, each event once and in order. It remembers only how far it has come: news that continues from
 * there is passed on, and after a gap or a full write queue it fetches what is missing from the stored log.
 */
final class LogFeed {

    private final Outlet outlet;
    private final LogFormat format;
    private final LongFunction<Uni<Stretch>> storedAfter;
    private long sent;
    private long documentSent;
    private boolean deadlineMoved;
    private boolean behind = true;
    private boolean fetching;

    LogFeed(Outlet outlet, LogFormat format, long after, LongFunction<Uni<Stretch>> storedAfter) {
        this.outlet = outlet;
        this.format = format;
        this.sent = after;
        this.storedAfter = storedAfter;
    }

    /** The first fetch also shows whether the reader may see the game, and nothing is sent before it. */
    void start() {
        outlet.onRoom(this::catchUp);
        outlet.onBeat(() -> {
            if (format == LogFormat.STREAM && outlet.hasBegun()) {
                outlet.write(LogFormat.HEARTBEAT);
            }
            catchUp();
        });
        catchUp();
    }

    void hear(Stretch news) {
        if (fetching || !outlet.hasBegun() || news.after() > sent) {
            behind = true;
        } else {
            pass(news);
        }
        catchUp();
    }

    /** The game is sent again, though its log is the same. */
    void hearOfMovedDeadline() {
        deadlineMoved = true;
        behind = true;
        catchUp();
    }

    private void catchUp() {
        if (!behind || fetching || !outlet.hasRoom()) {
            return;
        }
        behind = false;
        fetching = true;
        if (deadlineMoved) {
            deadlineMoved = false;
            documentSent = 0;
        }
        storedAfter
                .apply(sent)
                .subscribe()
                .with(
                        stretch -> outlet.later(() -> fetched(stretch)),
                        failure -> outlet.later(() -> outlet.fail(failure)));
    }

    private void fetched(Stretch stretch) {
        fetching = false;
        if (!outlet.hasBegun()) {
            if (format == LogFormat.STREAM && stretch.closed() && sent >= stretch.head()) {
                // The one status on which a browser's EventSource stops reconnecting without an error.
                outlet.end(204);
                return;
            }
            outlet.begin(format.contentType);
        }
        pass(stretch);
        catchUp();
    }

    private void pass(Stretch stretch) {
        while (sent < stretch.end() && outlet.hasRoom()) {
            RawJson event = stretch.events().get((int) (sent - stretch.after()));
            outlet.write(format.event(++sent, event));
        }
        if (sent < stretch.head()) {
            behind = true;
            return;
        }
        if (format == LogFormat.STREAM && stretch.head() > documentSent) {
            documentSent = stretch.head();
            outlet.write(LogFormat.message("game", stretch.document()));
        }
        if (format == LogFormat.LINES || stretch.closed()) {
            outlet.end(200);
        }
    }
}
