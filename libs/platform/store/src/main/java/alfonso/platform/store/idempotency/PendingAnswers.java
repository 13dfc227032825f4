package alfonso.platform.store.idempotency;

import static alfonso.platform.store.sql.Sql.column;
import static java.util.Objects.requireNonNull;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import alfonso.messages.problems.ProblemCode;
import alfonso.platform.store.sql.Sql;
import alfonso.platform.store.transaction.Database;
import alfonso.platform.store.transaction.Transaction;
import alfonso.platform.web.Answer;
import alfonso.platform.web.Outage;
import jakarta.annotation.PreDestroy;
import jakarta.inject.Singleton;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/** Calls whose outcome a later message decides. The answer passes through the database, so any replica may give it. */
@Singleton
public final class PendingAnswers {

    private static final Logger LOG = Logger.getLogger(PendingAnswers.class);

    /** Just short of the ten seconds after which the gateway gives up. */
    private static final Duration WAIT = Duration.ofMillis(9300);

    private static final Duration LOOK_EVERY = Duration.ofMillis(80);

    private static final Answer ABANDONED =
            Answer.of(ProblemCode.UNAVAILABLE.because("the call could not be completed, and nothing was changed"));
    private static final Answer UNKNOWN =
            Answer.of(ProblemCode.OUTCOME_UNKNOWN.because("the outcome is not known yet; retry with the same key"));

    private static final String GIVE = """
            update idempotency_keys as stored set status = given.status, body = given.body
            from unnest(?, ?, ?) as given (id, status, body)
            where stored.id = given.id and stored.status is null returning stored.id""";
    private static final String ABANDON = "delete from idempotency_keys where id = ? and status is null returning id";

    private static final String SETTLED = """
            select awaited.id, status, body from unnest(?) as awaited (id)
            left join lateral (select id, status, body from idempotency_keys where id = awaited.id limit 1) stored on true
            where stored.id is null or status is not null""";

    private final Database database;
    private final Sql sql;
    private final Map<UUID, CompletableFuture<Answer>> waiting = new ConcurrentHashMap<>();

    /** Its own thread, as the waiting calls may have taken every worker. */
    private final ScheduledExecutorService poller =
            Executors.newSingleThreadScheduledExecutor(work -> new Thread(work, "pending-answers"));

    @SuppressWarnings("FutureReturnValueIgnored") // A look reports its own failure.
    PendingAnswers(Database database, Sql sql) {
        this.database = database;
        this.sql = sql;
        poller.scheduleWithFixedDelay(this::lookForOthersAnswers, 0, LOOK_EVERY.toMillis(), MILLISECONDS);
    }

    /** Answers the calls of these claims, but for those that have their answer. */
    public void give(Map<UUID, Answer> byClaim, Transaction transaction) {
        if (!byClaim.isEmpty()) {
            settle(
                    byClaim,
                    transaction,
                    GIVE,
                    byClaim.keySet().toArray(UUID[]::new),
                    column(byClaim.values(), Answer::status, Integer[]::new),
                    column(byClaim.values(), Answer::body, String[]::new));
        }
    }

    /** Frees the key of a call whose effect was undone, so that a retry starts afresh. */
    public void abandon(UUID claim, Transaction transaction) {
        settle(Map.of(claim, ABANDONED), transaction, ABANDON, claim);
    }

    Answer await(UUID claim) {
        CompletableFuture<Answer> answer = waiting.computeIfAbsent(claim, id -> new CompletableFuture<>());
        try {
            return answer.completeOnTimeout(UNKNOWN, WAIT.toMillis(), MILLISECONDS)
                    .join();
        } finally {
            waiting.remove(claim, answer);
        }
    }

    @PreDestroy
    void stop() {
        poller.shutdown();
    }

    /** An answer that this replica gives is handed over at once. */
    private void settle(Map<UUID, Answer> byClaim, Transaction transaction, String change, Object... parameters) {
        transaction.beforeCommit(() -> sql.values(change, UUID.class, parameters)
                .forEach(claim ->
                        transaction.afterCommit(() -> hand(waiting.get(claim), requireNonNull(byClaim.get(claim))))));
    }

    /** One query for all waiting calls. A call that begins to wait meanwhile is not judged by it. */
    private void lookForOthersAnswers() {
        Map<UUID, CompletableFuture<Answer>> calls = new HashMap<>(waiting);
        if (calls.isEmpty()) {
            return;
        }
        try {
            database.read(() -> sql.query(SETTLED, PendingAnswers::settled, (Object)
                            calls.keySet().toArray(UUID[]::new)))
                    .forEach(found -> hand(calls.get(found.getKey()), found.getValue()));
        } catch (RuntimeException failure) {
            LOG.debugf("Calls go on waiting for their answers: %s", Outage.describe(failure));
        }
    }

    private static Map.Entry<UUID, Answer> settled(ResultSet row) throws SQLException {
        String body = row.getString("body");
        return Map.entry(
                row.getObject("id", UUID.class), body == null ? ABANDONED : new Answer(row.getInt("status"), body));
    }

    private static void hand(@Nullable CompletableFuture<Answer> call, Answer answer) {
        if (call != null) {
            call.complete(answer);
        }
    }
}
