package alfonso.local.process;

import java.time.Duration;
import java.util.function.BooleanSupplier;

/** Waits for things that give no notice, such as a port opening. */
public final class Waiting {
    private static final Duration INTERVAL = Duration.ofMillis(100);

    private Waiting() {}

    /** Whether the condition came to hold in time. */
    public static boolean until(Duration timeout, BooleanSupplier condition) {
        long deadline = System.nanoTime() + timeout.toNanos();
        while (!condition.getAsBoolean()) {
            if (System.nanoTime() - deadline > 0) {
                return false;
            }
            pause(INTERVAL);
        }
        return true;
    }

    public static void pause(Duration duration) {
        try {
            Thread.sleep(duration.toMillis());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException("Interrupted while waiting", e);
        }
    }
}
