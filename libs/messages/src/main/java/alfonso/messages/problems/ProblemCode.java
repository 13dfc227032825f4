package alfonso.messages.problems;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** Every way in which the API says no. Clients branch on these, so a code is never renamed. */
public enum ProblemCode {
    INVALID_REQUEST(400),
    UNAUTHENTICATED(401),
    FORBIDDEN(403),
    SUSPENDED(403),
    EXCLUDED(403),
    NOT_FOUND(404),
    METHOD_NOT_ALLOWED(405),
    REQUEST_TIMEOUT(408),
    AGAINST_TERMS(409),
    INSUFFICIENT_FUNDS(409),
    TABLE_NOT_OPEN(409),
    ALREADY_SEATED(409),
    TOURNAMENT_NOT_OPEN(409),
    ALREADY_ENTERED(409),
    LIMIT_REACHED(409),
    STALE_SEQ(409),
    GAME_NOT_RUNNING(409),
    GAME_NOT_OVER(409),
    NOT_YOUR_TURN(409),
    SEED_NOT_AWAITED(409),
    HOLD_IN_PLAY(409),
    MONEY_REMAINS(409),
    REQUEST_IN_FLIGHT(409),
    TOO_LARGE(413),
    ILLEGAL_ACTION(422),
    SEED_MISMATCH(422),
    IDEMPOTENCY_KEY_REUSED(422),
    RATE_LIMITED(429),
    INTERNAL_ERROR(500),
    UNAVAILABLE(503),
    OUTCOME_UNKNOWN(504);

    private final int status;

    ProblemCode(int status) {
        this.status = status;
    }

    public int status() {
        return status;
    }

    @JsonValue
    public String text() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public Problem because(String detail) {
        return new Problem(this, detail, null);
    }
}
