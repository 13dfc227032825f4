package alfonso.platform.observe;

import java.time.Duration;
import java.util.function.LongSupplier;
import org.eclipse.microprofile.health.HealthCheck;
import org.eclipse.microprofile.health.HealthCheckResponse;

/** Shows that a loop still goes round, whether or not its work succeeds. One that has died or hangs needs a restart. */
public final class Heartbeat {

    /** Well past every timeout that one round may run into. */
    private static final Duration STALL = Duration.ofMinutes(3);

    private final LongSupplier nanoTime;
    private volatile long last;

    public Heartbeat() {
        this(System::nanoTime);
    }

    Heartbeat(LongSupplier nanoTime) {
        this.nanoTime = nanoTime;
        last = nanoTime.getAsLong();
    }

    public void beat() {
        last = nanoTime.getAsLong();
    }

    public HealthCheck check(String name) {
        return () -> HealthCheckResponse.named(name)
                .status(nanoTime.getAsLong() - last < STALL.toNanos())
                .build();
    }
}
