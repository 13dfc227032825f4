package alfonso.local.stack;

import alfonso.local.process.Ports;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.core.VertxOptions;
import io.vertx.core.net.NetClient;
import io.vertx.core.net.NetSocket;
import java.net.URI;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * Stands in for Kubernetes' Services, on loopback. Each new connection goes to the next replica that passed its last
 * readiness probe, and stays there.
 */
final class Balancer implements AutoCloseable {
    private static final long PROBE_EVERY_MILLIS = 2_000;

    private final Vertx vertx = Vertx.vertx(new VertxOptions().setEventLoopPoolSize(1));
    private final NetClient client = vertx.createNetClient();
    private final Set<Replica> unready = ConcurrentHashMap.newKeySet();
    private final List<Thread> probes = new ArrayList<>();

    /** Returns the address at which these replicas are now served. */
    URI inFrontOf(List<Replica> replicas) {
        replicas.forEach(this::startProbing);
        var connections = new AtomicInteger();
        int port = Ports.free();
        finish(vertx.createNetServer()
                .connectHandler(caller -> {
                    var ready = new ArrayList<>(replicas);
                    ready.removeAll(unready);
                    Collections.rotate(ready, connections.getAndIncrement());
                    connect(caller.pause(), ready);
                })
                .listen(port, Ports.LOOPBACK));
        return URI.create("http://" + Ports.LOOPBACK + ":" + port);
    }

    @Override
    public void close() {
        probes.forEach(Thread::interrupt);
        finish(vertx.close());
    }

    private void connect(NetSocket caller, List<Replica> candidates) {
        if (candidates.isEmpty()) {
            caller.close();
            return;
        }
        URI url = candidates.get(0).url();
        client.connect(url.getPort(), url.getHost())
                .onFailure(refused -> connect(caller, candidates.subList(1, candidates.size())))
                .onSuccess(replica -> {
                    caller.pipeTo(replica);
                    replica.pipeTo(caller);
                });
    }

    /** A thread for each, since the probe of a frozen replica hangs. */
    private void startProbing(Replica replica) {
        var thread = new Thread(() -> probe(replica), "probe-" + replica.name());
        thread.setDaemon(true);
        thread.start();
        probes.add(thread);
    }

    private void probe(Replica replica) {
        try {
            while (true) {
                if (replica.answersReady()) {
                    unready.remove(replica);
                } else {
                    unready.add(replica);
                }
                Thread.sleep(PROBE_EVERY_MILLIS);
            }
        } catch (InterruptedException closed) {
            Thread.currentThread().interrupt();
        }
    }

    private static void finish(Future<?> work) {
        work.toCompletionStage().toCompletableFuture().join();
    }
}
