package alfonso.gateway.streams;

import alfonso.messages.json.RawJson;
import com.fasterxml.jackson.databind.JsonNode;
import io.smallrye.mutiny.Uni;
import io.vertx.core.Vertx;
import java.util.Set;
import java.util.function.Supplier;

/** Sends a tournament whole, at first and after each change, until it is over. */
final class TournamentFeed {

    private static final Set<String> OVER = Set.of("finished", "cancelled");

    /** Changes are gathered for a time that grows with the document, so a large tournament costs no more a second. */
    private static final int CHARS_PER_MILLI = 20;

    private static final int LEAST_PAUSE_MILLIS = 200;

    private final Outlet response;
    private final Vertx vertx;
    private final Supplier<Uni<JsonNode>> source;
    private String sent = "";
    private boolean stale;
    private boolean busy;

    TournamentFeed(Outlet response, Vertx vertx, Supplier<Uni<JsonNode>> source) {
        this.response = response;
        this.vertx = vertx;
        this.source = source;
    }

    void start() {
        response.onRoom(this::catchUp);
        // News may have been lost, so each beat looks too.
        response.onBeat(() -> {
            if (response.hasBegun()) {
                response.heartbeat();
                hearOfChange();
            }
        });
        hearOfChange();
    }

    void hearOfChange() {
        stale = true;
        catchUp();
    }

    private void catchUp() {
        if (stale && !busy && response.hasRoom()) {
            stale = false;
            busy = true;
            source.get()
                    .subscribe()
                    .with(
                            tournament -> response.later(() -> send(tournament)),
                            failure -> response.later(() -> response.fail(failure)));
        }
    }

    private void send(JsonNode tournament) {
        if (!response.hasBegun()) {
            response.begin(LogFormat.STREAM.contentType);
        }
        RawJson document = RawJson.of(tournament);
        if (!document.text().equals(sent)) {
            sent = document.text();
            response.write(LogFormat.message("tournament", document));
        }
        if (OVER.contains(tournament.path("status").asText())) {
            response.end(200);
            return;
        }
        vertx.setTimer(Math.max(LEAST_PAUSE_MILLIS, sent.length() / CHARS_PER_MILLI), timer -> {
            busy = false;
            catchUp();
        });
    }
}
