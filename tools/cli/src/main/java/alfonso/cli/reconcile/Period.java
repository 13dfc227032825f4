package alfonso.cli.reconcile;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** The time that a reconciliation covers. It has its start and lacks its end, and with neither it is all time. */
record Period(@Nullable Instant from, @Nullable Instant to) {
    boolean isAllTime() {
        return from == null && to == null;
    }

    String query() {
        return (from == null ? "" : "&from=" + from) + (to == null ? "" : "&to=" + to);
    }
}
