package alfonso.messages.problems;

import org.jspecify.annotations.Nullable;

/** A refusal on its way to a caller: a stable code, words that name the cause, and the amounts in those words. */
public record Problem(
        ProblemCode code, String detail, @Nullable Amounts amounts) {

    /**
     * In minor units.
     *
     * @param amount what the call asked for
     * @param available what the player has, where that is too little
     * @param limit the bound that the amount would pass
     */
    public record Amounts(
            String currency,
            long amount,
            @Nullable Long available,
            @Nullable Long limit) {}

    public static Problem keyReused() {
        return ProblemCode.IDEMPOTENCY_KEY_REUSED.because("this Idempotency-Key was already used for another request");
    }

    public static Problem erased(String player) {
        return ProblemCode.FORBIDDEN.because(
                "player %s has been erased, or is being; once DELETE has answered, a PUT with a name registers the id again"
                        .formatted(player));
    }

    public static Problem notFound(String kind, Object id) {
        return ProblemCode.NOT_FOUND.because("there is no " + kind + " " + id);
    }

    /** The same, for an {@code amount} that would pass a {@code limit}. */
    public Problem over(String currency, long amount, long limit) {
        return new Problem(code, detail, new Amounts(currency, amount, null, limit));
    }
}
