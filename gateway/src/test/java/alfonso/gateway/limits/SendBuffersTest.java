package alfonso.gateway.limits;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import io.vertx.core.Vertx;
import io.vertx.core.http.HttpServerOptions;
import io.vertx.core.http.HttpServerResponse;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class SendBuffersTest {

    private static final String LOOPBACK = "127.0.0.1";
    private static final String MESSAGE = "x".repeat(4096);

    private final Vertx vertx = Vertx.vertx();
    private final CompletableFuture<Long> takenWhenFull = new CompletableFuture<>();

    @AfterEach
    void stop() {
        vertx.close();
    }

    @Test
    void aReaderWhoDoesNotReadIsSeenToBeFullLongBeforeAMegabyte() throws Exception {
        var options = new HttpServerOptions();
        new SendBuffers().customizeHttpServer(options);
        int port = vertx.createHttpServer(options)
                .requestHandler(request -> writeUntilFull(request.response().setChunked(true)))
                .listen(0, LOOPBACK)
                .toCompletionStage()
                .toCompletableFuture()
                .get(30, SECONDS)
                .actualPort();

        try (var reader = new Socket()) {
            reader.setReceiveBufferSize(2048);
            reader.connect(new InetSocketAddress(LOOPBACK, port));
            reader.getOutputStream().write("GET / HTTP/1.1\r\nHost: gateway\r\n\r\n".getBytes(UTF_8));

            assertThat(takenWhenFull.get(30, SECONDS)).isLessThan(256 * 1024);
        }
    }

    /** One message for each round of the event loop, so that the system can take each before the next. */
    private void writeUntilFull(HttpServerResponse response) {
        if (response.writeQueueFull()) {
            takenWhenFull.complete(response.bytesWritten());
        } else {
            response.write(MESSAGE);
            vertx.setTimer(1, id -> writeUntilFull(response));
        }
    }
}
