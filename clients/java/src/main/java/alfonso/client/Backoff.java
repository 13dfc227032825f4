package alfonso.client;

import java.time.Duration;
import java.util.concurrent.ThreadLocalRandom;

/** Ever longer pauses between the tries of one thing, until its time is up. */
final class Backoff {

    private static final long FIRST_PAUSE_MILLIS = 50;
    private static final long LONGEST_PAUSE_MILLIS = 2_000;

    private final long deadline;
    private long pause = FIRST_PAUSE_MILLIS;

    Backoff(Duration retryFor) {
        deadline = System.nanoTime() + retryFor.toNanos();
    }

    boolean isOver() {
        return System.nanoTime() - deadline >= 0;
    }

    /** Jitter keeps clients that failed together from coming back together. */
    void pause(Duration retryAfter) {
        Pause.of(retryAfter.plusMillis(ThreadLocalRandom.current().nextLong(pause / 2, pause)));
        pause = Math.min(2 * pause, LONGEST_PAUSE_MILLIS);
    }
}
