package alfonso.platform.store.notices;

import static java.util.Objects.requireNonNull;

import alfonso.messages.Envelope;
import alfonso.messages.FeedEvent;
import alfonso.messages.Notice;
import alfonso.messages.Topic;
import alfonso.messages.access.Caller;
import alfonso.messages.feeds.StaffAction;
import alfonso.platform.store.fence.CaughtUp;
import alfonso.platform.store.sql.Sql;
import alfonso.platform.store.transaction.Database;
import alfonso.platform.store.transaction.Transaction;
import io.quarkus.runtime.ApplicationConfig;
import io.quarkus.scheduler.Scheduled;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.UUID;

/** Tells the back office what a transaction does. A notice commits with its cause, and nothing waits for it to be read. */
@Singleton
public final class Notices {
    /** For how long the back office may be down while Kafka is lost, and still miss nothing. */
    private static final Duration KEPT = Duration.ofDays(30);

    private final Database database;
    private final Sql sql;
    private final ApplicationConfig application;

    Notices(Database database, Sql sql, ApplicationConfig application) {
        this.database = database;
        this.sql = sql;
        this.application = application;
    }

    /** Adds a line to the activity, if the caller is staff. */
    public void record(Caller caller, StaffAction action, Transaction transaction) {
        caller.staffId().ifPresent(staff -> record(staff, action, transaction));
    }

    public void record(String staff, StaffAction action, Transaction transaction) {
        send(new Notice.StaffActed(service(), UUID.randomUUID(), transaction.now(), staff, action), transaction);
    }

    public void report(FeedEvent event, Transaction transaction) {
        send(new Notice.EventReported(service(), event), transaction);
    }

    void afterCatchingUp(@Observes CaughtUp caughtUp) {
        if (caughtUp.kafkaLost()) {
            sql.execute(
                    "insert into outbox (topic, key, type, payload) select ?, key, type, payload from notices order by position",
                    Topic.noticesOf(service()).id());
        }
    }

    @Scheduled(every = "1h", delayed = "3m", concurrentExecution = Scheduled.ConcurrentExecution.SKIP)
    void forgetOld() {
        database.deleteAll("notices", "sent_at < ?", Instant.now().minus(KEPT));
    }

    private void send(Notice notice, Transaction transaction) {
        Envelope envelope = Envelope.of(notice);
        sql.execute(
                "insert into notices (key, type, payload) values (?, ?, ?)",
                requireNonNull(envelope.key()),
                envelope.type(),
                envelope.payload());
        transaction.publish(notice);
    }

    private String service() {
        return application.name().orElseThrow();
    }
}
