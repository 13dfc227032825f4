package alfonso.platform.store.keys;

import alfonso.messages.ProblemCode;
import alfonso.platform.store.Database;
import alfonso.platform.store.Sql;
import alfonso.platform.store.Transaction;
import alfonso.platform.web.Answer;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;

/** Calls whose outcome a later message decides. The answer passes through the database, so any replica may give it. */
@Singleton
public final class PendingAnswers {

    /** Just short of the ten seconds after which the gateway gives up. */
    private static final Duration WAIT = Duration.ofMillis(9300);

    private static final Duration FIRST_LOOK = Duration.ofMillis(50);
    private static final Duration SLOWEST_LOOK = Duration.ofMillis(400);

    private static final Answer ABANDONED =
            Answer.of(ProblemCode.UNAVAILABLE.because("the call could not be completed, and nothing was changed"));
    private static final Answer UNKNOWN =
            Answer.of(ProblemCode.OUTCOME_UNKNOWN.because("the outcome is not known yet; retry with the same key"));

    private static final String GIVE =
            "update idempotency_keys set status = ?, body = ? where id = ? and status is null returning id";
    private static final String ABANDON = "delete from idempotency_keys where id = ? and status is null returning id";

    private final Database database;
    private final Sql sql;
    private final Map<UUID, CompletableFuture<Answer>> waiting = new ConcurrentHashMap<>();

    PendingAnswers(Database database, Sql sql) {
        this.database = database;
        this.sql = sql;
    }

    /** Answers the call of {@code claim}, unless it has its answer. */
    public void give(UUID claim, Answer answer, Transaction transaction) {
        settle(answer, transaction, GIVE, answer.status(), answer.body(), claim);
    }

    /** Frees the key of a call whose effect was undone, so that a retry starts afresh. */
    public void abandon(UUID claim, Transaction transaction) {
        settle(ABANDONED, transaction, ABANDON, claim);
    }

    /** An answer that this replica gives is handed over at once. The looks at the database are for the others'. */
    Answer await(UUID claim) {
        Instant deadline = Instant.now().plus(WAIT);
        CompletableFuture<Answer> handed = new CompletableFuture<>();
        waiting.put(claim, handed);
        try {
            long pauseMillis = FIRST_LOOK.toMillis();
            while (Instant.now().isBefore(deadline)) {
                Optional<Answer> answer = within(pauseMillis, handed).or(() -> stored(claim));
                if (answer.isPresent()) {
                    return answer.get();
                }
                pauseMillis = Math.min(2 * pauseMillis, SLOWEST_LOOK.toMillis());
            }
            return UNKNOWN;
        } finally {
            waiting.remove(claim, handed);
        }
    }

    private void settle(Answer answer, Transaction transaction, String change, Object... parameters) {
        transaction.beforeCommit(() -> sql.values(change, UUID.class, parameters)
                .forEach(claim -> transaction.afterCommit(() -> hand(claim, answer))));
    }

    private void hand(UUID claim, Answer answer) {
        CompletableFuture<Answer> call = waiting.get(claim);
        if (call != null) {
            call.complete(answer);
        }
    }

    private Optional<Answer> stored(UUID claim) {
        return database.read(() -> IdempotencyKey.<IdempotencyKey>findByIdOptional(claim)
                .map(IdempotencyKey::answer)
                .orElse(Optional.of(ABANDONED)));
    }

    private static Optional<Answer> within(long millis, CompletableFuture<Answer> handed) {
        return handed.thenApply(Optional::of)
                .completeOnTimeout(Optional.empty(), millis, TimeUnit.MILLISECONDS)
                .join();
    }
}
