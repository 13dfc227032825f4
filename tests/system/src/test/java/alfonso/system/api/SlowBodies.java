package alfonso.system.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.ClosedByInterruptException;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.SocketChannel;
import java.util.UUID;

/** Keeps so many requests open at the first gateway, each with a body that never ends. One that is cut off is replaced. */
final class SlowBodies implements AutoCloseable {

    private final Selector selector = Selector.open();
    private final byte[] request;
    private final Thread keeper = new Thread(this::replaceRefused, "slow-bodies");

    /** Each has sent all but the last byte of a body of {@code bytes}. */
    SlowBodies(int count, int bytes, String token) throws IOException {
        request = (RawHttp.head(
                                "POST /v1/games/" + UUID.randomUUID() + "/actions",
                                "Authorization: Bearer " + token,
                                "Content-Length: " + bytes)
                        + " ".repeat(bytes - 1))
                .getBytes(UTF_8);
        for (int opened = 0; opened < count; opened++) {
            open();
        }
        keeper.start();
    }

    @Override
    public void close() throws IOException, InterruptedException {
        keeper.interrupt();
        keeper.join();
        for (SelectionKey key : selector.keys()) {
            key.channel().close();
        }
        selector.close();
    }

    private void open() throws IOException {
        SocketChannel channel = SocketChannel.open(
                new InetSocketAddress(Calls.gateway().getHost(), Calls.gateway().getPort()));
        channel.write(ByteBuffer.wrap(request));
        channel.configureBlocking(false).register(selector, SelectionKey.OP_READ);
    }

    private void replaceRefused() {
        try {
            while (!Thread.currentThread().isInterrupted()) {
                selector.select();
                for (SelectionKey refused : selector.selectedKeys()) {
                    refused.channel().close();
                    open();
                }
                selector.selectedKeys().clear();
            }
        } catch (ClosedByInterruptException stopped) {
            Thread.currentThread().interrupt();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
