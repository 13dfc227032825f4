package alfonso.client;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import alfonso.gamelog.json.LogJson;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class TransportTest {
    private final List<String> keysSeen = new CopyOnWriteArrayList<>();
    private HttpServer server;

    @AfterEach
    void stopServer() {
        server.stop(0);
    }

    @Test
    void repeatsACallUnderOneKeyUntilItsAnswerIsFinal() throws IOException {
        URI gateway = answering(
                "429 rate-limited",
                "503 unavailable",
                "504 outcome-unknown",
                "409 request-in-flight",
                "409 insufficient-funds");

        ApiResponse answer = new Transport(List.of(gateway))
                .send(ApiRequest.post("/", Map.of()).withKey("once"));

        assertThat(answer.code()).isEqualTo("insufficient-funds");
        assertThat(keysSeen).hasSize(5).containsOnly("once");
    }

    @Test
    void turnsToAnotherGatewayWhenOneIsDown() throws IOException {
        URI down;
        try (var closedAgain = new ServerSocket(0, 1, InetAddress.getByName("127.0.0.1"))) {
            down = URI.create("http://127.0.0.1:" + closedAgain.getLocalPort());
        }

        ApiResponse answer =
                new Transport(List.of(down, answering("404 not-found"))).send(ApiRequest.post("/", Map.of()));

        assertThat(answer.status()).isEqualTo(404);
    }

    @Test
    void givesTheLastAnswerWhenItsTimeIsUp() throws IOException {
        var impatient = new Transport(List.of(answering("503 unavailable")), Duration.ZERO);

        assertThat(impatient.send(ApiRequest.post("/", Map.of())).code()).isEqualTo("unavailable");
    }

    /** A server that gives these problems, one for each call. */
    private URI answering(String... statusesAndCodes) throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", exchange -> {
            String[] next = statusesAndCodes[keysSeen.size()].split(" ");
            keysSeen.add(exchange.getRequestHeaders().getFirst("Idempotency-Key"));
            byte[] body = LogJson.write(Map.of("code", next[1], "detail", "")).getBytes(UTF_8);
            exchange.getResponseHeaders().set("Content-Type", "application/problem+json");
            exchange.sendResponseHeaders(Integer.parseInt(next[0]), body.length);
            exchange.getResponseBody().write(body);
            exchange.close();
        });
        server.start();
        return URI.create("http://127.0.0.1:" + server.getAddress().getPort());
    }
}
