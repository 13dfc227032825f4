package alfonso.platform.store.transaction;

import alfonso.messages.Message;
import alfonso.messages.Milestones;
import alfonso.platform.observe.LogContext;
import alfonso.platform.store.outbox.Outbox;
import alfonso.platform.store.outbox.OutboxRelay;
import io.quarkus.narayana.jta.QuarkusTransaction;
import io.quarkus.narayana.jta.TransactionRunnerOptions;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jboss.logging.Logger;

/** The one way to the database: a change and the messages that announce it commit together. */
@Singleton
public final class Database {

    private static final Logger MILESTONES = Logger.getLogger("alfonso.milestones");

    private final Outbox outbox;
    private final OutboxRelay relay;

    Database(Outbox outbox, OutboxRelay relay) {
        this.outbox = outbox;
        this.relay = relay;
    }

    public <T> T read(Supplier<T> query) {
        return QuarkusTransaction.joiningExisting().call(query::get);
    }

    public <T> T change(Function<Transaction, T> work) {
        return change(QuarkusTransaction.disallowingExisting(), work);
    }

    public void run(Consumer<Transaction> work) {
        change(returningNothing(work));
    }

    /** For work that may outlast the usual timeout of a minute. */
    public void runFor(Duration limit, Consumer<Transaction> work) {
        change(QuarkusTransaction.disallowingExisting().timeout((int) limit.toSeconds()), returningNothing(work));
    }

    private <T> T change(TransactionRunnerOptions runner, Function<Transaction, T> work) {
        Transaction transaction = new Transaction();
        T result = runner.call(() -> {
            T value = work.apply(transaction);
            transaction.lastWrites().forEach(Runnable::run);
            outbox.add(transaction.messages(), transaction.traceparents());
            return value;
        });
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
