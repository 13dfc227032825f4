package alfonso.platform.store.transaction;

import alfonso.messages.Message;
import alfonso.messages.Milestones;
import alfonso.platform.observe.LogContext;
import alfonso.platform.store.fence.Fence;
import alfonso.platform.store.outbox.Outbox;
import alfonso.platform.store.outbox.OutboxRelay;
import alfonso.platform.store.sql.Sql;
import alfonso.platform.store.sql.Statement;
import io.quarkus.narayana.jta.QuarkusTransaction;
import io.quarkus.narayana.jta.TransactionRunnerOptions;
import jakarta.inject.Singleton;
import jakarta.transaction.Status;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jboss.logging.Logger;

/** The one way to the database: a change and the messages that announce it commit together. */
@Singleton
public final class Database {

    private static final Logger MILESTONES = Logger.getLogger("alfonso.milestones");

    private final OutboxRelay relay;
    private final Fence fence;
    private final Sql sql;

    Database(OutboxRelay relay, Fence fence, Sql sql) {
        this.relay = relay;
        this.fence = fence;
        this.sql = sql;
    }

    public <T> T read(Supplier<T> query) {
        boolean isOwn = QuarkusTransaction.getStatus() == Status.STATUS_NO_TRANSACTION;
        return readUnfenced(() -> {
            if (isOwn) {
                fence.pass();
            }
            return query.get();
        });
    }

    /** Sees a database that may have gone back. */
    public <T> T readUnfenced(Supplier<T> query) {
        return QuarkusTransaction.joiningExisting().call(query::get);
    }

    public <T> T change(Function<Transaction, T> work) {
        return change(QuarkusTransaction.disallowingExisting(), transaction -> {
            fence.pass();
            return work.apply(transaction);
        });
    }

    public void run(Consumer<Transaction> work) {
        change(returningNothing(work));
    }

    /** Only in that epoch. The {@code opening} statements have run when the work begins. */
    public void run(Fence.Epoch epoch, List<? extends Statement> opening, Consumer<Transaction> work) {
        change(QuarkusTransaction.disallowingExisting(), returningNothing(transaction -> {
            fence.pass(epoch, opening);
            work.accept(transaction);
        }));
    }

    /** For catching up, which passes no fence and takes as long as it takes. */
    public void runUnfenced(Consumer<Transaction> work) {
        change(
                QuarkusTransaction.disallowingExisting()
                        .timeout((int) Duration.ofDays(7).toSeconds()),
                returningNothing(work));
    }

    /** One step of a long transaction. It is written at once and its follow-ups are dropped, so it holds no memory. */
    public void step(Consumer<Transaction> work) {
        write(new Transaction(), returningNothing(work));
        sql.forgetEntities();
    }

    private <T> T write(Transaction transaction, Function<Transaction, T> work) {
        T value = work.apply(transaction);
        transaction.finalSteps().forEach(Runnable::run);
        if (!transaction.messages().isEmpty()) {
            // Last, since the ids set the order of sending: every changed row is locked before they are drawn.
            transaction.writeLast(Outbox.adding(transaction.messages(), transaction.traceparents()));
        }
        sql.together(transaction.lastWrites());
        return value;
    }

    /** Deletes the rows that meet a condition on a time, a few at once, so that no statement takes long. */
    public void deleteAll(String relation, String condition, Instant time) {
        String some =
                "delete from %1$s where ctid = any (array(select ctid from %1$s where %2$s limit 2000)) returning true"
                        .formatted(relation, condition);
        boolean more = true;
        while (more) {
            more = !change(transaction -> sql.values(some, Boolean.class, time)).isEmpty();
        }
    }

    private <T> T change(TransactionRunnerOptions runner, Function<Transaction, T> work) {
        Transaction transaction = new Transaction();
        T result = runner.call(() -> write(transaction, work));
        // Caches first: the reply to a message may come back within a millisecond.
        transaction.followUps().forEach(Runnable::run);
        if (!transaction.messages().isEmpty()) {
            relay.wake();
            transaction.messages().forEach(Database::logIfMilestone);
        }
        return result;
    }

    private static Function<Transaction, Transaction> returningNothing(Consumer<Transaction> work) {
        return transaction -> {
            work.accept(transaction);
            return transaction;
        };
    }

    private static void logIfMilestone(Message message) {
        Milestones.describe(message)
                .ifPresent(line -> LogContext.about(String.valueOf(message.key()), () -> MILESTONES.info(line)));
    }
}
