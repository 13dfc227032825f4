package alfonso.system.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.Socket;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One connection to the first gateway, for requests that an HTTP client would refuse to write. */
final class RawHttp implements AutoCloseable {

    private final Socket socket =
            new Socket(Calls.gateway().getHost(), Calls.gateway().getPort());

    RawHttp() throws IOException {
        socket.setSoTimeout(20_000);
    }

    static String head(String requestLine, String... headers) {
        return Stream.concat(Stream.of(requestLine + " HTTP/1.1", "Host: gateway"), Stream.of(headers))
                .collect(Collectors.joining("\r\n", "", "\r\n\r\n"));
    }

    /** Returns all that comes until the gateway hangs up. */
    String exchange(String text) throws IOException {
        socket.getOutputStream().write(text.getBytes(UTF_8));
        return new String(socket.getInputStream().readAllBytes(), UTF_8);
    }

    @Override
    public void close() throws IOException {
        socket.close();
    }
}
