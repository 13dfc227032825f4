package alfonso.platform.store.idempotency;

import alfonso.messages.access.IdempotencyClaim;
import alfonso.messages.problems.Problem;
import alfonso.messages.problems.ProblemCode;
import alfonso.platform.store.sql.Locks;
import alfonso.platform.store.sql.Sql;
import alfonso.platform.store.transaction.Database;
import alfonso.platform.store.transaction.Transaction;
import alfonso.platform.web.Answer;
import io.quarkus.scheduler.Scheduled;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Does a call once, however often it comes. Its key commits in the transaction of its effect. */
@Singleton
public final class Idempotency {

    private static final Duration KEPT = Duration.ofDays(2);

    /** After this, a retry waits for the outcome as the first call did, rather than be told that it is in flight. */
    private static final Duration IN_FLIGHT = Duration.ofSeconds(45);

    private static final Optional<Answer> BUSY = Optional.of(
            Answer.of(ProblemCode.REQUEST_IN_FLIGHT.because("a call with this Idempotency-Key is still under way")));

    /** The stored key that a call stands under, and its answer if it has one yet. */
    private record Attempt(UUID key, Optional<Answer> answer) {}

    private final Database database;
    private final Sql sql;
    private final Locks locks;
    private final PendingAnswers pending;

    Idempotency(Database database, Sql sql, Locks locks, PendingAnswers pending) {
        this.database = database;
        this.sql = sql;
        this.locks = locks;
        this.pending = pending;
    }

    /** An effect returns its refusals, so that they are repeated too. If it throws, nothing is kept. */
    public Answer once(IdempotencyClaim claim, Function<Transaction, Answer> effect) {
        return onceAwaiting(claim, effect.andThen(Optional::of));
    }

    /** The same, with a key that never expires. */
    public Answer onceForGood(IdempotencyClaim claim, Function<Transaction, Answer> effect) {
        return run(claim, null, effect.andThen(Optional::of));
    }

    /** For an effect that may have no answer yet. The call then waits for {@link PendingAnswers#give}. */
    public Answer onceAwaiting(IdempotencyClaim claim, Function<Transaction, Optional<Answer>> effect) {
        return run(claim, Instant.now().plus(KEPT), effect);
    }

    /** Puts back a key that never expires, and tells whether the database had lost it. */
    public boolean restore(IdempotencyClaim claim, Answer answer, Transaction transaction) {
        if (IdempotencyKey.findById(claim.id()) != null) {
            return false;
        }
        IdempotencyKey key = new IdempotencyKey(claim, transaction.now(), null);
        key.answerWith(answer);
        key.persist();
        return true;
    }

    @Scheduled(every = "1h", delayed = "1m", concurrentExecution = Scheduled.ConcurrentExecution.SKIP)
    void forgetExpired() {
        database.run(
                transaction -> sql.execute("delete from idempotency_keys where expires_at < ?", transaction.now()));
    }

    private Answer run(
            IdempotencyClaim claim, @Nullable Instant expiresAt, Function<Transaction, Optional<Answer>> effect) {
        Attempt attempt = database.change(transaction -> {
            boolean alone = locks.tryTake(claim.sharedId().getMostSignificantBits());
            for (IdempotencyClaim spelling : claim.spellings()) {
                IdempotencyKey earlier = IdempotencyKey.findById(spelling.id());
                if (earlier != null) {
                    return new Attempt(spelling.id(), repeat(earlier, spelling, transaction.now()));
                }
            }
            if (!alone) {
                return new Attempt(claim.id(), BUSY);
            }
            IdempotencyKey key = new IdempotencyKey(claim, transaction.now(), expiresAt);
            Optional<Answer> outcome = effect.apply(transaction);
            outcome.ifPresent(key::answerWith);
            key.persist();
            return new Attempt(claim.id(), outcome);
        });
        return attempt.answer().orElseGet(() -> pending.await(attempt.key()));
    }

    private static Optional<Answer> repeat(IdempotencyKey earlier, IdempotencyClaim claim, Instant now) {
        if (!earlier.request.equals(claim.request())) {
            return Optional.of(Answer.of(Problem.keyReused()));
        }
        return earlier.answer().or(() -> earlier.claimedAt.plus(IN_FLIGHT).isAfter(now) ? BUSY : Optional.empty());
    }
}
