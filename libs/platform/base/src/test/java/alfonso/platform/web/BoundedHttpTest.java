package alfonso.platform.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.http.HttpRequest;
import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class BoundedHttpTest {
    private final CountDownLatch over = new CountDownLatch(1);
    private HttpServer server;

    /** It sends the request's body back, and then hangs if that says so. */
    @BeforeEach
    void start() throws IOException {
        server = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
        server.createContext("/", call -> {
            try (call) {
                byte[] body = call.getRequestBody().readAllBytes();
                call.sendResponseHeaders(200, 0);
                call.getResponseBody().write(body);
                call.getResponseBody().flush();
                if (new String(body, UTF_8).startsWith("hang")) {
                    over.await();
                }
            } catch (InterruptedException stopping) {
                Thread.currentThread().interrupt();
            }
        });
        server.start();
    }

    @AfterEach
    void stop() {
        over.countDown();
        server.stop(0);
    }

    @Test
    void anAnswerUpToTheLimitComesWhole() throws IOException {
        assertThat(post("12345678", Duration.ofMinutes(1)).ofSuccess()).isEqualTo("12345678");
    }

    @Test
    void aLongerOneIsRefusedBeforeItEnds() {
        assertThatThrownBy(() -> post("hang 6789", Duration.ofMinutes(1))).hasMessageContaining("longer than 8 bytes");
    }

    @Test
    void oneThatStallsAfterItsHeadersIsGivenUp() {
        assertThatThrownBy(() -> post("hang", Duration.ofMillis(500))).hasMessage("it did not answer in time");
    }

    private BoundedHttp.Response post(String body, Duration within) throws IOException {
        return new BoundedHttp(8)
                .post(
                        HttpRequest.newBuilder(URI.create(
                                "http://127.0.0.1:" + server.getAddress().getPort())),
                        body,
                        within);
    }
}
