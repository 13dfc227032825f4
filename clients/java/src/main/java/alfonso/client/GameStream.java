package alfonso.client;

import static java.util.Objects.requireNonNull;

import alfonso.gamelog.referee.GameDocument;
import java.time.Duration;
import java.util.UUID;
import java.util.function.Consumer;

/** One game as it goes on, with each line of its log once and in order. It checks nothing; {@link CheckedGame} does. */
public final class GameStream implements AutoCloseable {

    /** A heartbeat comes every ten seconds. */
    static final Duration USUAL_SILENCE = Duration.ofSeconds(13);

    private final Api api;
    private final UUID game;
    private final Consumer<String> onLine;
    private final ResumingStream stream;
    private String lastEventId = "0";
    private long documentSeq;

    public GameStream(Api api, UUID game, Duration silence, Consumer<String> onLine) {
        this.api = api;
        this.game = game;
        this.onLine = onLine;
        stream = api.follow(
                () -> ApiRequest.get("/v1/games/" + game + "/stream").withHeader("Last-Event-ID", lastEventId),
                silence);
    }

    /** Waits until the game has moved on. */
    public GameDocument next() {
        for (var message = stream.next(); message.isPresent(); message = stream.next()) {
            if (message.get().is("log")) {
                onLine.accept(message.get().data());
                lastEventId = requireNonNull(message.get().id(), "a log event has no id");
            } else if (message.get().is("game")) {
                GameDocument document = message.get().as(GameDocument.class);
                if (document.seq() > documentSeq) {
                    documentSeq = document.seq();
                    return document;
                }
            }
        }
        // The stream broke between the last event and the last document.
        return api.game(game);
    }

    @Override
    public void close() {
        stream.close();
    }
}
