package alfonso.platform.store.idempotency;

import static alfonso.platform.store.sql.Sql.column;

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
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;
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

    public record Answered(IdempotencyClaim claim, Answer answer) {
        static Answered in(ResultSet row) throws SQLException {
            return new Answered(
                    new IdempotencyClaim(row.getObject("id", UUID.class), row.getObject("request", UUID.class)),
                    new Answer(row.getInt("status"), row.getString("body")));
        }
    }

    /** The stored key that a call stands under, and its answer if it has one yet. */
    private record Attempt(UUID key, Optional<Answer> answer) {}

    private final Database database;
    private final Locks locks;
    private final PendingAnswers pending;
    private final Sql sql;

    Idempotency(Database database, Locks locks, PendingAnswers pending, Sql sql) {
        this.database = database;
        this.locks = locks;
        this.pending = pending;
        this.sql = sql;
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

    /** Puts back keys that never expire, and tells which of them the database had lost. */
    public List<UUID> restore(List<Answered> keys) {
        return sql.values(
                "insert into idempotency_keys select *, now() from unnest(?, ?, ?, ?) on conflict do nothing returning id",
                UUID.class,
                column(keys, key -> key.claim().id(), UUID[]::new),
                column(keys, key -> key.claim().request(), UUID[]::new),
                column(keys, key -> key.answer().status(), Integer[]::new),
                column(keys, key -> key.answer().body(), String[]::new));
    }

    @Scheduled(every = "1h", delayed = "1m", concurrentExecution = Scheduled.ConcurrentExecution.SKIP)
    void forgetExpired() {
        database.deleteAll("idempotency_keys", "expires_at < ?", Instant.now());
    }

    /** The request and the answer of each of these keys that has one. */
    public Map<UUID, Answered> answered(Collection<UUID> keys) {
        Map<UUID, Answered> found = new HashMap<>();
        sql.query("select * from idempotency_keys where id = any (?) and status is not null", Answered::in, (Object)
                        keys.toArray(UUID[]::new))
                .forEach(key -> found.put(key.claim().id(), key));
        return found;
    }

    /** Hands over the refusals among the keys that never expire. */
    public void forEachLastingRefusal(Consumer<List<Answered>> work) {
        sql.forEachPage(
                "select * from idempotency_keys where expires_at is null and status >= 400", Answered::in, work);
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
