package alfonso.backoffice.webhooks;

import static alfonso.platform.store.sql.Sql.column;

import alfonso.backoffice.webhooks.domain.RetrySchedule;
import alfonso.platform.store.observe.GaugeQueries;
import alfonso.platform.store.sql.Locks;
import alfonso.platform.store.sql.Sql;
import alfonso.platform.store.transaction.Database;
import alfonso.platform.web.Outage;
import com.fasterxml.jackson.annotation.JsonIgnore;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.binder.MeterBinder;
import io.quarkus.scheduler.Scheduled;
import jakarta.inject.Singleton;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/** Each webhook's queue: which events it is to get, and what became of each. */
@Singleton
final class Deliveries implements MeterBinder {
    private static final Logger LOG = Logger.getLogger(Deliveries.class);
    private static final Duration KEPT = Duration.ofDays(30);

    /** An attempt that has not been heard of by then died with its replica. */
    private static final Duration LEASE = WebhookClientProducer.TIMEOUT.multipliedBy(2);

    /** A back office that is still reading the stored history must not send that to a new webhook. */
    private static final String QUEUE = """
            with fresh as (
                select webhooks.id as webhook, event.position,
                       (types = '{}' or type = any (types)) and at >= created_at - interval '1 hour' as wanted
                from webhooks left join webhook_cursors on webhook = webhooks.id
                cross join lateral (
                    select position, type, at from feed_entries
                    where feed = 'EVENTS' and position > greatest(done_through, queued_through) order by position limit 2000) event),
            queued as (insert into deliveries (webhook, position) select webhook, position from fresh where wanted on conflict do nothing)
            insert into webhook_cursors select webhook, max(position) from fresh group by webhook
            on conflict (webhook) do update set queued_through = excluded.queued_through""";

    private static final String TAKE = """
            with taken as (
                update deliveries set (next_at, attempts) = (now() + ? * interval '1 s', attempts + 1)
                where webhook = ? and position = any (array(
                    select position from deliveries where webhook = ? and next_at <= now()
                    order by next_at, position limit ? for update skip locked))
                returning *)
            select taken.*, id, body, cast(extract(epoch from now() - queued_at) as bigint) as age
            from taken join feed_entries on feed = 'EVENTS' and feed_entries.position = taken.position order by taken.position""";

    /** One that staff have sent again meanwhile no longer has this lease. */
    private static final String FINISH = """
            update deliveries
            set (delivered, next_at, last_at, last_status, last_error) = (succeeded, now() + pause * interval '1 ms', now(), status, error)
            from unnest(?, ?, ?, ?, ?, ?, ?) as outcome (hook, place, lease, succeeded, pause, status, error)
            where (webhook, position, next_at) = (hook, place, lease)""";

    private static final String NOTE_PROGRESS = """
            update webhooks set done_through = done
            from (select webhook, least(queued_through, (select min(position) - 1 from deliveries
                                                         where webhook = cursors.webhook and next_at is not null)) as done
                  from webhook_cursors cursors) progress
            where id = webhook and done > done_through""";

    private static final String READ = """
            select * from (
                select deliveries.*, case when next_at is not null then 'PENDING' when delivered then 'DELIVERED' else 'FAILED' end as status
                from deliveries where webhook = ?) delivery
            cross join lateral (select id, type from feed_entries where feed = 'EVENTS' and position = delivery.position offset 0) event
            where position < ? and ? in ('', status) order by position desc limit ?""";

    enum Status {
        PENDING,
        DELIVERED,
        FAILED
    }

    /** A delivery, as the API shows it. */
    record View(
            UUID event,
            String type,
            @JsonIgnore long position,
            Status status,
            int attempts,
            Instant queuedAt,
            @Nullable Instant lastAttemptAt,
            @Nullable Integer lastStatus,
            @Nullable String lastError,
            @Nullable Instant nextAttemptAt) {}

    /** A delivery that this replica has taken on until {@code lease}. */
    record Attempt(
            UUID webhook, long position, Instant lease, int number, Duration sinceQueued, UUID event, String body) {}

    record Finished(Attempt attempt, WebhookClient.Outcome outcome) {
        @Nullable
        Long pauseMillis() {
            return outcome.succeeded()
                    ? null
                    : RetrySchedule.pauseAfter(attempt.number(), attempt.sinceQueued())
                            .map(Duration::toMillis)
                            .orElse(null);
        }
    }

    private final Database database;
    private final Sql sql;
    private final Locks locks;
    private final GaugeQueries gaugeQueries;

    Deliveries(Database database, Sql sql, Locks locks, GaugeQueries gaugeQueries) {
        this.database = database;
        this.sql = sql;
        this.locks = locks;
        this.gaugeQueries = gaugeQueries;
    }

    @Override
    public void bindTo(MeterRegistry registry) {
        gaugeQueries
                .gauge(
                        "alfonso.webhooks.pending.age.seconds",
                        "select coalesce(extract(epoch from now() - min(queued_at)), 0) from deliveries join webhooks on id = webhook where next_at is not null")
                .description("How long the oldest event that no webhook's receiver has yet taken has waited")
                .register(registry);
    }

    void queueNewEvents() {
        if (locks.tryTake("deliveries")) {
            sql.execute(QUEUE);
        }
    }

    List<Attempt> takeDue(UUID webhook, int most) {
        return sql.query(
                TAKE,
                row -> new Attempt(
                        webhook,
                        row.getLong("position"),
                        Sql.time(row, "next_at"),
                        row.getInt("attempts"),
                        Duration.ofSeconds(row.getLong("age")),
                        row.getObject("id", UUID.class),
                        row.getString("body")),
                LEASE.toSeconds(),
                webhook,
                webhook,
                most);
    }

    void finish(List<Finished> finished) {
        if (!finished.isEmpty()) {
            sql.execute(
                    FINISH,
                    column(finished, one -> one.attempt().webhook(), UUID[]::new),
                    column(finished, one -> one.attempt().position(), Long[]::new),
                    column(finished, one -> one.attempt().lease(), Instant[]::new),
                    column(finished, one -> one.outcome().succeeded(), Boolean[]::new),
                    column(finished, Finished::pauseMillis, Long[]::new),
                    column(finished, one -> one.outcome().status(), Integer[]::new),
                    column(finished, one -> one.outcome().error(), String[]::new));
        }
    }

    /** Newest first. */
    List<View> before(long position, UUID webhook, Optional<Status> status, int most) {
        return sql.query(
                READ,
                Deliveries::view,
                webhook,
                position,
                status.map(Status::name).orElse(""),
                most);
    }

    /** Starts afresh with any event of the feed. Empty if there is no such event. */
    Optional<View> sendAgain(UUID webhook, UUID event) {
        return sql.values("""
                insert into deliveries (webhook, position) select ?, position from feed_entries where id = ? and feed = 'EVENTS'
                on conflict (webhook, position) do update set (queued_at, next_at, delivered, attempts) = (now(), now(), false, 0)
                returning position""", Long.class, webhook, event).stream()
                .map(position ->
                        before(position + 1, webhook, Optional.empty(), 1).get(0))
                .findFirst();
    }

    /** The webhooks' rows are mirrored, so this bounds what a rebuilt database sends a second time. */
    @Scheduled(every = "30s", delayed = "30s", concurrentExecution = Scheduled.ConcurrentExecution.SKIP)
    void noteProgress() {
        try {
            database.run(transaction -> sql.execute(NOTE_PROGRESS));
        } catch (RuntimeException failure) {
            Outage.passOver(failure, LOG);
        }
    }

    @Scheduled(every = "1h", delayed = "4m", concurrentExecution = Scheduled.ConcurrentExecution.SKIP)
    void forgetOld() {
        database.deleteAll(
                "deliveries", "next_at is null and last_at < ?", Instant.now().minus(KEPT));
        database.deleteAll("deliveries", "next_at < ? and webhook not in (select id from webhooks)", Instant.now());
    }

    private static View view(ResultSet row) throws SQLException {
        return new View(
                row.getObject("id", UUID.class),
                row.getString("type"),
                row.getLong("position"),
                Status.valueOf(row.getString("status")),
                row.getInt("attempts"),
                Sql.time(row, "queued_at"),
                Sql.timeIfAny(row, "last_at"),
                row.getObject("last_status", Integer.class),
                row.getString("last_error"),
                Sql.timeIfAny(row, "next_at"));
    }
}
