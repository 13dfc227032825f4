package alfonso.platform.store.transaction;

import alfonso.platform.web.CatchingUp;
import alfonso.platform.web.Outage;
import io.quarkus.runtime.ShutdownEvent;
import jakarta.annotation.Priority;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.locks.LockSupport;
import org.jboss.logging.Logger;

/** Repeats work in place for as long as an outage lasts. */
@Singleton
public final class OutageRetry {

    private static final Logger LOG = Logger.getLogger(OutageRetry.class);
    private static final Duration FIRST_PAUSE = Duration.ofMillis(20);
    private static final Duration LONGEST_PAUSE = Duration.ofMillis(250);
    private static final int ATTEMPTS_PER_WARNING = 120;

    private volatile boolean stopping;
    private volatile Instant lastRetry = Instant.MIN;

    /** The service is stopping, and the work is left to whoever comes next. */
    public static final class Stopping extends RuntimeException {
        private static final long serialVersionUID = 1L;

        Stopping() {
            super("the service is stopping", null, false, false);
        }
    }

    /** Any failure other than an outage is the caller's. */
    public void run(Runnable work) {
        long pauseNanos = FIRST_PAUSE.toNanos();
        for (int attempt = 0; !stopping; attempt++) {
            try {
                work.run();
                return;
            } catch (RuntimeException failure) {
                if (stopping) {
                    break;
                }
                if (!Outage.explains(failure)) {
                    throw failure;
                }
                lastRetry = Instant.now();
                if (attempt % ATTEMPTS_PER_WARNING == 0 && !(failure instanceof CatchingUp)) {
                    LOG.warnf("Retrying after: %s", Outage.describe(failure));
                }
            }
            LockSupport.parkNanos(pauseNanos);
            pauseNanos = Math.min(2 * pauseNanos, LONGEST_PAUSE.toNanos());
        }
        throw new Stopping();
    }

    public boolean hasRetriedWithin(Duration period) {
        return lastRetry.isAfter(Instant.now().minus(period));
    }

    void stop(@Observes @Priority(0) ShutdownEvent shutdown) {
        stopping = true;
    }
}
