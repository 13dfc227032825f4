package alfonso.platform.store.inbox;

import alfonso.platform.observe.ConsumerMetrics;
import alfonso.platform.observe.Heartbeat;
import alfonso.platform.store.transaction.OutageRetry;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.binder.MeterBinder;
import io.smallrye.common.annotation.Identifier;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import java.time.Duration;
import org.eclipse.microprofile.health.HealthCheck;
import org.eclipse.microprofile.health.HealthCheckResponse;
import org.eclipse.microprofile.health.Liveness;
import org.eclipse.microprofile.health.Readiness;

/** A consumer that hangs in one attempt needs a restart. One that keeps retrying does not, but may need a person. */
@Singleton
final class InboxHealth implements MeterBinder {

    private static final Duration STALL = Duration.ofMinutes(3);

    private final Heartbeat heartbeat = new Heartbeat();
    private volatile long batchDoneAt = System.nanoTime();

    void beat() {
        heartbeat.beat();
    }

    /** Also when there was nothing to take in. */
    void batchDone() {
        beat();
        batchDoneAt = System.nanoTime();
    }

    @Override
    public void bindTo(MeterRegistry registry) {
        Gauge.builder(
                        "alfonso.inbox.stalled.seconds",
                        () -> Duration.ofNanos(System.nanoTime() - batchDoneAt).toSeconds())
                .description("How long this replica has been trying to take in one batch")
                .register(registry);
    }

    @Produces
    @Liveness
    HealthCheck moving() {
        return heartbeat.check("inbox moving");
    }

    /** Taking over a partition needs the database, and polling waits for that. */
    @Produces
    @Liveness
    HealthCheck polling(ConsumerMetrics consumers, OutageRetry retry) {
        return () -> HealthCheckResponse.named("inbox polling")
                .status(consumers.arePolling() || retry.hasRetriedWithin(STALL))
                .build();
    }

    @Produces
    @Readiness
    HealthCheck joined(@Identifier("inbox") SeekOnAssignment seek) {
        return () -> HealthCheckResponse.named("inbox joined")
                .status(seek.hasJoined())
                .build();
    }
}
