package alfonso.system.api;

import alfonso.local.process.Ports;
import io.vertx.core.Vertx;
import io.vertx.core.net.NetClient;
import io.vertx.core.net.NetSocket;
import java.net.URI;
import java.util.concurrent.atomic.AtomicBoolean;

/** Stands before a gateway, and does something in place of passing on the first move. A game is over too soon to catch otherwise. */
final class FirstMoveProxy implements AutoCloseable {

    private final Vertx vertx = Vertx.vertx();
    private final AtomicBoolean seen = new AtomicBoolean();
    private final int port = Ports.free();
    private final Runnable instead;

    FirstMoveProxy(URI gateway, Runnable instead) {
        this.instead = instead;
        NetClient client = vertx.createNetClient();
        vertx.createNetServer()
                .connectHandler(caller -> {
                    caller.pause();
                    client.connect(gateway.getPort(), gateway.getHost())
                            .onFailure(refused -> caller.close())
                            .onSuccess(server -> join(caller, server));
                })
                .listen(port, Ports.LOOPBACK)
                .toCompletionStage()
                .toCompletableFuture()
                .join();
    }

    String url() {
        return "http://" + Ports.LOOPBACK + ":" + port;
    }

    @Override
    public void close() {
        vertx.close().toCompletionStage().toCompletableFuture().join();
    }

    private void join(NetSocket caller, NetSocket server) {
        server.pipeTo(caller);
        caller.endHandler(ended -> server.close());
        caller.handler(bytes -> {
            if (bytes.toString().contains("\"action\"") && !seen.getAndSet(true)) {
                instead.run();
            } else {
                server.write(bytes);
            }
        });
        caller.resume();
    }
}
