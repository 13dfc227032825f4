package alfonso.platform.store.recovery;

import alfonso.platform.store.fence.Fence;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import java.util.List;
import org.eclipse.microprofile.health.HealthCheck;
import org.eclipse.microprofile.health.HealthCheckResponse;
import org.eclipse.microprofile.health.Readiness;

/** What catching up shows of itself while it lasts, and afterwards. */
@Singleton
final class RecoveryMetrics {

    private final MeterRegistry registry;
    private final Fence fence;
    private final Counter restored;
    private final Counter republished;

    RecoveryMetrics(MeterRegistry registry, Fence fence) {
        this.registry = registry;
        this.fence = fence;
        Gauge.builder("alfonso.recovery.active", () -> fence.epoch().isPresent() ? 0 : 1)
                .description("1 while this replica waits for its database and Kafka to agree")
                .register(registry);
        restored = Counter.builder("alfonso.recovery.restored.messages")
                .description("Messages that the database lacked, and got from Kafka")
                .register(registry);
        republished = Counter.builder("alfonso.recovery.republished.messages")
                .description("Messages that were sent to refill Kafka")
                .register(registry);
        // A counter that begins at 1 shows no increase.
        List.of("database", "kafka").forEach(this::losses);
    }

    /** {@code store} is {@code database} or {@code kafka}. */
    void noticed(String store) {
        losses(store).increment();
    }

    void restored(int messages) {
        restored.increment(messages);
    }

    void republished(int messages) {
        republished.increment(messages);
    }

    @Produces
    @Readiness
    HealthCheck caughtUp() {
        return () -> HealthCheckResponse.named("caught up")
                .status(fence.epoch().isPresent())
                .build();
    }

    private Counter losses(String store) {
        return Counter.builder("alfonso.recovery.losses")
                .description("How often a store was found to have gone back")
                .tag("store", store)
                .register(registry);
    }
}
