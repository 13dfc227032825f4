package alfonso.chaos.play;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import alfonso.chaos.history.Recorder;
import alfonso.client.ApiRequest;
import alfonso.client.ClientJson;
import alfonso.gamelog.referee.GameDocument;
import alfonso.local.process.Waiting;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.HttpURLConnection;
import java.net.Proxy;
import java.time.Instant;
import java.util.HashMap;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Follows one game's stream, and resumes it after the last event when it breaks or falls silent. */
final class GameStream implements AutoCloseable {
    private final UUID game;
    private final String token;
    private final FailoverClient api;
    private final Recorder recorder;

    private @Nullable Connection connection;
    private String lastEventId = "0";
    private long documentSeq;

    record Timed(Instant at) {}

    private record Connection(HttpURLConnection http, BufferedReader lines) {}

    GameStream(UUID game, String token, FailoverClient api, Recorder recorder) {
        this.game = game;
        this.token = token;
        this.api = api;
        this.recorder = recorder;
    }

    /** Waits until the game has moved on. */
    GameDocument next() {
        Recorder.OpenWait wait = recorder.beginWait("game " + game + " after event " + documentSeq);
        try {
            for (int failures = 1; wait.age().compareTo(api.retryFor()) < 0; failures++) {
                int choice = api.choice();
                try {
                    return readOn(connected(choice), wait);
                } catch (IOException broken) {
                    close();
                    api.moveOnFrom(choice);
                    Waiting.pause(FailoverClient.pauseAfter(failures));
                }
            }
            throw new IllegalStateException("game " + game + " stood still after event " + documentSeq);
        } finally {
            wait.end(0);
        }
    }

    @Override
    public void close() {
        if (connection != null) {
            connection.http().disconnect();
            connection = null;
        }
    }

    private BufferedReader connected(int choice) throws IOException {
        if (connection == null) {
            var http = (HttpURLConnection) api.url(choice)
                    .resolve("/v1/games/" + game + "/stream")
                    .toURL()
                    .openConnection(Proxy.NO_PROXY);
            http.setConnectTimeout((int) Gateways.SILENCE.toMillis());
            http.setReadTimeout((int) Gateways.SILENCE.toMillis());
            http.setRequestProperty("Accept", "text/event-stream");
            http.setRequestProperty("Authorization", "Bearer " + token);
            http.setRequestProperty("Last-Event-ID", lastEventId);
            connection = new Connection(http, new BufferedReader(new InputStreamReader(http.getInputStream(), UTF_8)));
        }
        return connection.lines();
    }

    private GameDocument readOn(BufferedReader lines, Recorder.OpenWait wait) throws IOException {
        var fields = new HashMap<String, String>();
        for (String text = lines.readLine(); text != null; text = lines.readLine()) {
            if (!text.isEmpty()) {
                String[] field = text.split(": ", 2);
                fields.put(field[0], field[field.length - 1]);
                continue;
            }
            String data = fields.getOrDefault("data", "");
            if ("log".equals(fields.get("event"))) {
                recorder.streamed(game, data);
                wait.movedAt(ClientJson.read(data, Timed.class).at());
                lastEventId = requireNonNull(fields.get("id"), "a log event has no id");
            } else if ("game".equals(fields.get("event"))) {
                GameDocument document = ClientJson.read(data, GameDocument.class);
                if (document.seq() > documentSeq) {
                    documentSeq = document.seq();
                    return document;
                }
            }
            fields.clear();
        }
        return afterTheEnd();
    }

    /** A stream that broke between its last event and its last document has nothing more to send. */
    private GameDocument afterTheEnd() throws IOException {
        if (requireNonNull(connection).http().getResponseCode() == HttpURLConnection.HTTP_NO_CONTENT) {
            return api.send(token, ApiRequest.get("/v1/games/" + game)).as(GameDocument.class);
        }
        throw new IOException("the stream ended before its game");
    }
}
