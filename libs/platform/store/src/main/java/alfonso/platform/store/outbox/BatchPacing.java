package alfonso.platform.store.outbox;

import jakarta.inject.Singleton;
import java.time.Duration;

/**
 * A transaction or a round trip to Kafka costs as much as dozens of messages, so a busy service may let its work gather.
 * A quiet one never waits.
 */
@Singleton
public final class BatchPacing {

    /** For a service that nobody waits on. */
    public static final Duration UNHURRIED = Duration.ofMillis(200);

    /** Short, since a caller may be waiting for the next message. */
    public static final Duration BRIEF_REST = Duration.ofMillis(40);

    /** Hearing of this many keys at once shows that the service is busy. */
    private static final int BUSY = 6;

    private volatile Duration betweenBatches = Duration.ZERO;

    /** Sets the pace by the number of subjects in the latest batch. */
    public void adjust(long subjects, Duration whenBusy) {
        betweenBatches = subjects >= BUSY ? whenBusy : Duration.ZERO;
    }

    /** The least time from the start of one batch to the start of the next. */
    public Duration betweenBatches() {
        return betweenBatches;
    }

    /** Shorter, so that it holds up the messages of calls, and hardly ever those of a batch. */
    public Duration betweenSendings() {
        return betweenBatches.dividedBy(2);
    }
}
