package alfonso.chaos.faults;

import alfonso.local.process.Ports;
import alfonso.local.process.Waiting;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.core.VertxOptions;
import io.vertx.core.net.NetClient;
import io.vertx.core.net.NetSocket;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;

/** Proxies on loopback, through which the second replica of every service reaches everything and is reached. */
public final class Network implements AutoCloseable {

    /** One event loop, and so no lock. */
    private final Vertx vertx = Vertx.vertx(new VertxOptions().setEventLoopPoolSize(1));

    private final NetClient client = vertx.createNetClient();
    private final Map<Integer, Integer> proxies = new ConcurrentHashMap<>();
    private final Set<Link> links = ConcurrentHashMap.newKeySet();
    private final List<Runnable> delayed = new ArrayList<>();
    private final Set<Integer> cutPorts = new HashSet<>();
    private final Optional<PacketLoss> packets = PacketLoss.ifPossible();

    private final class Link {
        private final int port;
        private final int callersPort;
        private volatile boolean dropped;

        Link(int port, int callersPort) {
            this.callersPort = callersPort;
            this.port = port;
        }

        /** As TCP does, it delivers after a partition what was sent during it. */
        void pass(Runnable delivery) {
            if (cutPorts.contains(port)) {
                delayed.add(delivery);
            } else if (!dropped) {
                delivery.run();
            }
        }

        void carry(NetSocket from, NetSocket to) {
            from.handler(bytes -> pass(() -> to.write(bytes)))
                    .exceptionHandler(reset -> {})
                    .closeHandler(closed -> {
                        links.remove(this);
                        pass(to::close);
                    })
                    .resume();
        }
    }

    public String describe() {
        return packets.isPresent()
                ? "Packets are dropped by the kernel, in a network namespace of this run's own"
                : "This run has no network namespace of its own, so its proxies stand in for lost packets";
    }

    /** The port of the proxy before that one. */
    public int before(int port) {
        return proxies.computeIfAbsent(port, unused -> {
            int own = Ports.free();
            finish(vertx.createNetServer()
                    .connectHandler(caller -> connect(caller.pause(), port))
                    .listen(own, Ports.LOOPBACK));
            return own;
        });
    }

    /** Nothing passes to or from any of the proxied ports, and nobody is told. */
    void partition(Duration duration) {
        Set<Integer> ports = Set.copyOf(proxies.keySet());
        packets.ifPresentOrElse(loss -> loss.cut(proxies.values()), () -> onLoop(() -> cutPorts.addAll(ports)));
        try {
            Waiting.pause(duration);
        } finally {
            packets.ifPresent(PacketLoss::mend);
            onLoop(() -> {
                cutPorts.clear();
                delayed.forEach(Runnable::run);
                delayed.clear();
            });
        }
    }

    /** The present connections to that port never carry another byte, and never close. New ones work. */
    void dropSilently(int port) {
        links.stream()
                .filter(link -> link.port == port)
                .filter(link -> !link.dropped)
                .forEach(link -> {
                    link.dropped = true;
                    packets.ifPresent(loss -> loss.drop(link.callersPort, before(port)));
                });
    }

    @Override
    public void close() {
        finish(vertx.close());
    }

    private void connect(NetSocket caller, int port) {
        var link = new Link(port, caller.remoteAddress().port());
        link.pass(() -> client.connect(port, Ports.LOOPBACK)
                .onFailure(refused -> caller.close())
                .onSuccess(server -> {
                    links.add(link);
                    link.carry(caller, server);
                    link.carry(server, caller);
                }));
    }

    private void onLoop(Runnable work) {
        var done = new CompletableFuture<Void>();
        vertx.runOnContext(unused -> {
            work.run();
            done.complete(null);
        });
        done.join();
    }

    private static void finish(Future<?> work) {
        work.toCompletionStage().toCompletableFuture().join();
    }
}
