package alfonso.rules.domain;

import java.time.Duration;
import java.time.Instant;
import java.util.Optional;

/**
 * Tells from the ticks whether players could play. A tick that arrives promptly shows that a gateway, Kafka, this
 * service and its database all work; a gap between two such ticks is time that is given back to every running clock.
 */
public final class Downtime {

    /** Four of the gateway's beats. */
    public static final Duration TOLERANCE = Duration.ofSeconds(2);

    /** Given on top of the lost time, for clients to find their way back. */
    public static final Duration RECONNECTING = Duration.ofSeconds(5);

    private Downtime() {}

    /** Up to when a tick lets clocks run: never past this service's own time, and not at all if it came late. */
    public static Optional<Instant> vouchedFor(Instant tick, Instant now) {
        if (tick.plus(TOLERANCE).isBefore(now)) {
            return Optional.empty();
        }
        return Optional.of(tick.isAfter(now) ? now : tick);
    }

    public static Optional<Duration> between(Instant earlier, Instant later) {
        return Optional.of(Duration.between(earlier, later)).filter(gap -> gap.compareTo(TOLERANCE) > 0);
    }
}
