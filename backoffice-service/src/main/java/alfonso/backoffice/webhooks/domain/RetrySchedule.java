package alfonso.backoffice.webhooks.domain;

import java.time.Duration;
import java.util.Optional;

/** When a delivery that has failed is tried again. */
public final class RetrySchedule {
    static final Duration GIVE_UP_AFTER = Duration.ofDays(3);
    private static final Duration FIRST_PAUSE = Duration.ofSeconds(2);
    private static final Duration LONGEST_PAUSE = Duration.ofHours(4);

    /** So a receiver that comes back waits for half as long again as it was away, at most. */
    private static final double GROWTH = 1.5;

    private RetrySchedule() {}

    /** Empty once it has been tried for long enough. */
    public static Optional<Duration> pauseAfter(int attempts, Duration sinceQueued) {
        double millis =
                Math.min(FIRST_PAUSE.toMillis() * Math.pow(GROWTH, attempts - 1), (double) LONGEST_PAUSE.toMillis());
        return sinceQueued.compareTo(GIVE_UP_AFTER) < 0
                ? Optional.of(Duration.ofMillis((long) millis))
                : Optional.empty();
    }
}
