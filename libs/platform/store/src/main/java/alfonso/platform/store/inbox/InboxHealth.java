package alfonso.platform.store.inbox;

import alfonso.platform.observe.ConsumerMetrics;
import alfonso.platform.store.transaction.OutageRetry;
import io.smallrye.common.annotation.Identifier;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import org.eclipse.microprofile.health.HealthCheck;
import org.eclipse.microprofile.health.HealthCheckResponse;
import org.eclipse.microprofile.health.Liveness;
import org.eclipse.microprofile.health.Readiness;
import org.jspecify.annotations.Nullable;

/** A consumer that hangs in one attempt needs a restart. One that keeps retrying through an outage does not. */
@Singleton
final class InboxHealth {

    /** Well past the minute after which a transaction is rolled back. */
    private static final Duration STALL = Duration.ofMinutes(3);

    private volatile @Nullable Instant busySince;

    void watch(Runnable attempt) {
        busySince = Instant.now();
        try {
            attempt.run();
        } finally {
            busySince = null;
        }
    }

    @Produces
    @Liveness
    HealthCheck moving() {
        return () -> {
            Instant since = busySince;
            return HealthCheckResponse.named("inbox moving")
                    .status(since == null || since.plus(STALL).isAfter(Instant.now()))
                    .build();
        };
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
