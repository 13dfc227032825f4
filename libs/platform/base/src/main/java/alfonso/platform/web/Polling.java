package alfonso.platform.web;

import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;

/** Lets a call wait for what another replica may be doing. */
public final class Polling {

    /** Short of the ten seconds after which the gateway gives up. */
    private static final Duration LONGEST = Duration.ofSeconds(8);

    private static final Duration PAUSE = Duration.ofMillis(40);

    private Polling() {}

    /** The first result of {@code attempt}, or none once the caller cannot wait longer. */
    public static <T> Optional<T> untilPresent(Supplier<Optional<T>> attempt) {
        Instant deadline = Instant.now().plus(LONGEST);
        Optional<T> result = attempt.get();
        while (result.isEmpty() && Instant.now().isBefore(deadline)) {
            LockSupport.parkNanos(PAUSE.toNanos());
            result = attempt.get();
        }
        return result;
    }
}
