package alfonso.gateway.streams;

import alfonso.messages.LogSlice;
import alfonso.messages.json.RawJson;
import io.smallrye.mutiny.Uni;
import java.util.List;
import java.util.function.LongFunction;

/**
 * Sends one reader a log, each event once and in order. It remembers only how far it has come: news that continues from
 * there is passed on, and after a gap or a full write queue it fetches what is missing from the stored log.
 */
final class LogFeed {

    /** As {@code after}, it begins with the game as it stands. No caller can name it. */
    static final long PRESENT = -1;

    private static final long PAST_ANY_END = Integer.MAX_VALUE;

    /** Each write is a system call, so a turn takes one. Only a long catching-up is cut into several. */
    private static final int LARGE_WRITE = 16 * 1024;

    private final Outlet response;
    private final LogFormat format;
    private final LongFunction<Uni<LogSlice>> storedAfter;
    private long sent;
    private long documentSent;
    private boolean deadlineMoved;
    private boolean behind = true;
    private boolean fetching;

    LogFeed(Outlet response, LogFormat format, long after, LongFunction<Uni<LogSlice>> storedAfter) {
        this.response = response;
        this.format = format;
        this.sent = after;
        this.storedAfter = storedAfter;
    }

    /** The first fetch also shows whether the reader may see the game, and nothing is sent before it. */
    void start() {
        response.onRoom(this::catchUp);
        response.onBeat(() -> {
            if (format != LogFormat.LINES) {
                response.heartbeat();
            }
            catchUp();
        });
        catchUp();
    }

    void hear(LogSlice news) {
        if (fetching || !response.hasBegun() || news.after() > sent) {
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
        if (!behind || fetching || !response.hasRoom()) {
            return;
        }
        behind = false;
        fetching = true;
        if (deadlineMoved) {
            deadlineMoved = false;
            documentSent = 0;
        }
        storedAfter
                .apply(sent == PRESENT ? PAST_ANY_END : sent)
                .subscribe()
                .with(
                        slice -> response.later(() -> fetched(slice)),
                        failure -> response.later(() -> response.fail(failure)));
    }

    private void fetched(LogSlice stored) {
        fetching = false;
        LogSlice slice = stored;
        if (sent == PRESENT) {
            sent = stored.head();
            slice = new LogSlice(sent, List.of(), sent, stored.closed(), stored.document());
        }
        if (!response.hasBegun()) {
            if (format == LogFormat.STREAM && slice.closed() && sent >= slice.head()) {
                // The one status on which a browser's EventSource stops reconnecting without an error.
                response.end(204);
                return;
            }
            response.begin(format.contentType);
        }
        pass(slice);
        catchUp();
    }

    private void pass(LogSlice slice) {
        StringBuilder text = new StringBuilder();
        while (sent < slice.end() && response.hasRoom()) {
            RawJson event = slice.events().get((int) (sent - slice.after()));
            if (text.append(format.event(++sent, event)).length() >= LARGE_WRITE) {
                write(text);
            }
        }
        if (sent >= slice.head() && format != LogFormat.LINES && slice.head() > documentSent) {
            documentSent = slice.head();
            text.append(LogFormat.message("game", slice.document()));
        }
        write(text);
        if (sent < slice.head()) {
            behind = true;
        } else if (format == LogFormat.LINES || slice.closed()) {
            response.end(200);
        }
    }

    private void write(StringBuilder text) {
        if (!text.isEmpty()) {
            response.write(text.toString());
            text.setLength(0);
        }
    }
}
