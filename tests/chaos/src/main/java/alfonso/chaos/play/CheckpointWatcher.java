package alfonso.chaos.play;

import alfonso.client.Api;
import alfonso.client.ApiRequest;
import alfonso.client.RefusedException;
import alfonso.client.Transport;
import alfonso.gamelog.register.Checkpoint;
import alfonso.gamelog.register.SignedCheckpoint;
import java.io.UncheckedIOException;
import java.net.URI;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;

/** Asks each gateway for the checkpoint twice a second, and keeps every one that it is given. */
public final class CheckpointWatcher implements AutoCloseable {
    private static final Duration LOOK_EVERY = Duration.ofMillis(500);

    private final Set<Checkpoint> served = ConcurrentHashMap.newKeySet();
    private final List<Future<?>> looks = new ArrayList<>();
    private final ScheduledExecutorService readers;

    public CheckpointWatcher(List<URI> gateways, Api operator) {
        readers = Executors.newScheduledThreadPool(gateways.size());
        for (URI gateway : gateways) {
            Api alone = operator.through(new Transport(List.of(gateway)));
            looks.add(
                    readers.scheduleWithFixedDelay(() -> look(alone), 0, LOOK_EVERY.toMillis(), TimeUnit.MILLISECONDS));
        }
    }

    public List<Checkpoint> served() {
        if (looks.stream().anyMatch(Future::isDone)) {
            throw new IllegalStateException("a gateway served something that is no checkpoint");
        }
        return served.stream()
                .sorted(Comparator.comparingLong(Checkpoint::size))
                .toList();
    }

    @Override
    public void close() {
        readers.shutdownNow();
    }

    private void look(Api gateway) {
        try {
            served.add(SignedCheckpoint.parse(gateway.sendOnce(ApiRequest.get("/v1/register/checkpoint"))
                            .orThrow()
                            .body())
                    .checkpoint());
        } catch (RefusedException | UncheckedIOException away) {
            // A fault is under way.
        }
    }
}
