package alfonso.gateway.commands;

import alfonso.gateway.calls.Call;
import alfonso.gateway.calls.Priority;
import alfonso.gateway.updates.UpdateDispatcher;
import alfonso.gateway.upstream.InnerService;
import alfonso.gateway.upstream.ServiceClient;
import alfonso.messages.access.Caller;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import io.vertx.core.Vertx;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;

/** Which partitions need ticks: those that have a game. So an idle gateway writes nothing. In doubt, all do. */
@Singleton
final class TickDemand {

    private static final Duration ASK_EVERY = Duration.ofSeconds(3);

    /** Until well after the next answer, which then includes the game. */
    private static final Duration NEWS_COUNTS_FOR = Duration.ofSeconds(15);

    private final AtomicBoolean asking = new AtomicBoolean();
    private volatile Optional<Set<Integer>> inUse = Optional.empty();
    private volatile long timer;
    private final ServiceClient services;
    private final UpdateDispatcher updates;
    private final Vertx vertx;

    TickDemand(ServiceClient services, UpdateDispatcher updates, Vertx vertx) {
        this.services = services;
        this.updates = updates;
        this.vertx = vertx;
    }

    boolean includes(int partition) {
        return updates.hasHeardOf(partition, NEWS_COUNTS_FOR)
                || inUse.map(partitions -> partitions.contains(partition)).orElse(true);
    }

    void start(@Observes StartupEvent start) {
        timer = vertx.setPeriodic(ASK_EVERY.toMillis(), id -> ask());
    }

    void stop(@Observes ShutdownEvent shutdown) {
        vertx.cancelTimer(timer);
    }

    private void ask() {
        if (!asking.compareAndSet(false, true)) {
            inUse = Optional.empty();
            return;
        }
        services.ask(
                        InnerService.RULES,
                        Call.get(Caller.GATEWAY, Priority.STAFF, "/v1/ticking-partitions"),
                        Integer[].class)
                .eventually(() -> asking.set(false))
                .subscribe()
                .with(
                        partitions -> {
                            inUse = Optional.of(Set.of(partitions));
                        },
                        failure -> {
                            inUse = Optional.empty();
                        });
    }
}
