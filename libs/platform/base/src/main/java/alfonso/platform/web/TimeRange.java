package alfonso.platform.web;

import alfonso.messages.problems.ProblemException;
import jakarta.ws.rs.QueryParam;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The {@code ?from=} and {@code ?to=} of a call. It has its start and lacks its end, so adjoining ranges share nothing. */
public record TimeRange(
        @QueryParam("from") @Nullable String from,
        @QueryParam("to") @Nullable String to) {
    public Optional<Instant> start() {
        return Parameters.time("from", from);
    }

    public Optional<Instant> end() {
        Optional<Instant> end = Parameters.time("to", to);
        if (end.isPresent() && start().filter(end.get()::isBefore).isPresent()) {
            throw ProblemException.invalid("the period ends before it begins: to is %s, and from is %s"
                    .formatted(end.get(), start().orElseThrow()));
        }
        return end;
    }

    public boolean isGiven() {
        return from != null || to != null;
    }
}
