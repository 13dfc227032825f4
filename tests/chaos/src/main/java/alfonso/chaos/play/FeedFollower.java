package alfonso.chaos.play;

import static java.util.Objects.requireNonNull;

import alfonso.chaos.history.FeedState;
import alfonso.client.Api;
import alfonso.client.ApiRequest;
import alfonso.client.RefusedException;
import alfonso.client.ResultPage;
import alfonso.local.process.Ports;
import alfonso.local.process.Waiting;
import alfonso.messages.feeds.EventType;
import com.fasterxml.jackson.databind.JsonNode;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;

/** Hears of play as an operator's own systems would: by following the feed of events, and through a webhook. */
public final class FeedFollower implements AutoCloseable {
    private static final Duration TIME_TO_CATCH_UP = Duration.ofMinutes(2);

    private final Api operator;
    private final HttpServer receiver;
    private final Instant since;
    private final Set<UUID> pushed = ConcurrentHashMap.newKeySet();
    private final List<UUID> followed = new ArrayList<>();
    private String cursor = "0";

    public FeedFollower(Api operator) {
        this.operator = operator;
        try {
            receiver = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), Ports.free()), 0);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        receiver.createContext("/", call -> {
            try (call) {
                pushed.add(UUID.fromString(call.getRequestHeaders().getFirst("webhook-id")));
                call.sendResponseHeaders(204, -1);
            }
        });
        receiver.start();
        operator.send(ApiRequest.post(
                        "/v1/webhooks",
                        Map.of(
                                "url",
                                "http://%s:%d/"
                                        .formatted(
                                                Ports.LOOPBACK,
                                                receiver.getAddress().getPort()),
                                "types",
                                List.of(EventType.GAME_SETTLED))))
                .orThrow();
        since = Instant.now();
    }

    /** Reads what is new, unless the back office is away. */
    public void follow() {
        try {
            ResultPage<JsonNode> page;
            do {
                page = operator.sendOnce(ApiRequest.get("/v1/events?limit=200&cursor=" + cursor))
                        .asPageOf(JsonNode.class);
                page.items().forEach(event -> followed.add(entryOf(event).id()));
                cursor = requireNonNull(page.next());
            } while (page.items().size() == 200);
        } catch (RefusedException | UncheckedIOException away) {
            // The next look goes on from the same cursor.
        }
    }

    /** Once play is over. A report waits until the back office has read all that there is. */
    public FeedState finish() {
        operator.send(ApiRequest.get("/v1/reports/revenue"));
        List<FeedState.Entry> events = operator.list("/v1/events?limit=200", JsonNode.class).stream()
                .map(FeedFollower::entryOf)
                .toList();
        Waiting.until(TIME_TO_CATCH_UP, () -> {
            follow();
            return followed.size() >= events.size() && pushed.containsAll(FeedState.owedToWebhook(events, since));
        });
        List<UUID> recorded = operator.list("/v1/activity?limit=200", JsonNode.class).stream()
                .map(line -> line.at("/after/transfer"))
                .filter(JsonNode::isTextual)
                .map(id -> UUID.fromString(id.asText()))
                .toList();
        return new FeedState(since, events, List.copyOf(followed), Set.copyOf(pushed), recorded);
    }

    @Override
    public void close() {
        receiver.stop(0);
    }

    private static FeedState.Entry entryOf(JsonNode event) {
        String type = event.path("type").asText();
        String subject = type.startsWith("transfer.") ? "id" : type.substring(0, type.indexOf('.'));
        return new FeedState.Entry(
                UUID.fromString(event.path("id").asText()),
                type,
                Instant.parse(event.path("timestamp").asText()),
                event.path("data").path(subject).asText());
    }
}
