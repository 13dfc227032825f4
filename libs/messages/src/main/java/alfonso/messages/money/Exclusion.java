package alfonso.messages.money;

import alfonso.messages.problems.Problem;
import alfonso.messages.problems.ProblemCode;
import java.time.Instant;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A player may neither play nor deposit. With no {@code until}, that is for good. */
public record Exclusion(
        String player, Instant since, @Nullable Instant until) {
    /** Stands for "for good" where a time is stored or compared. */
    public static final Instant NEVER = Instant.parse("9999-12-31T00:00:00Z");

    public Instant end() {
        return Objects.requireNonNullElse(until, NEVER);
    }

    public static Problem refusal(String player, Instant end) {
        return ProblemCode.EXCLUDED.because(
                "player %s is excluded %s".formatted(player, end.isBefore(NEVER) ? "until " + end : "for good"));
    }
}
