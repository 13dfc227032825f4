package alfonso.chaos.overload;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.Socket;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;

/** Readers who open a game's stream, take its status line, and never read again. */
final class StalledReaders implements AutoCloseable {
    private static final int RECEIVE_BUFFER_BYTES = 2_048;
    private static final int TIMEOUT_MILLIS = 30_000;
    private static final String ACCEPTED = "HTTP/1.1 200";

    private final List<Socket> sockets = new ArrayList<>();

    void open(URI gateway, String gamePath, String token) throws IOException {
        var socket = new Socket(Proxy.NO_PROXY);
        sockets.add(socket);
        socket.setReceiveBufferSize(RECEIVE_BUFFER_BYTES);
        socket.setSoTimeout(TIMEOUT_MILLIS);
        socket.connect(new InetSocketAddress(gateway.getHost(), gateway.getPort()), TIMEOUT_MILLIS);
        socket.getOutputStream()
                .write("GET %s/stream HTTP/1.1\r\nHost: %s\r\nAuthorization: Bearer %s\r\n\r\n"
                        .formatted(gamePath, gateway.getAuthority(), token)
                        .getBytes(UTF_8));
        String status = new String(socket.getInputStream().readNBytes(ACCEPTED.length()), UTF_8);
        if (!status.equals(ACCEPTED)) {
            throw new IOException("Stream " + sockets.size() + " was answered with " + status);
        }
    }

    int count() {
        return sockets.size();
    }

    @Override
    public void close() throws IOException {
        for (Socket socket : sockets) {
            socket.close();
        }
    }
}
