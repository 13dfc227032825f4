package alfonso.gateway.limits;

import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;

/** Whether this gateway has lately turned away a call that a player needs in order to move. Clocks wait while it has. */
@Singleton
public final class RecentRefusals {

    /** Longer than the Retry-After for which the player then waits. */
    private static final Duration LATELY = Duration.ofSeconds(2);

    private volatile Instant last = Instant.EPOCH;

    public void note() {
        last = Instant.now();
    }

    public boolean lately() {
        return last.plus(LATELY).isAfter(Instant.now());
    }
}
