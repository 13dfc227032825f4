package alfonso.ledger.books;

import alfonso.ledger.settings.LedgerSettings;
import alfonso.platform.store.sql.Locks;
import alfonso.platform.store.sql.Sql;
import alfonso.platform.store.transaction.Database;
import alfonso.platform.web.Outage;
import io.quarkus.scheduler.Scheduled;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.Optional;
import org.jboss.logging.Logger;

/**
 * Cuts the journal into segments, in the background, and notes the balances at the end of each. A reader of the past then
 * adds up one segment at most. They only save work: with none, every answer is the same.
 */
@Singleton
public final class Snapshots {
    /** The owner under which a snapshot has the sum over all owners. */
    static final String EVERYBODY = "*";

    private static final Logger LOG = Logger.getLogger(Snapshots.class);
    private static final String LAST = "(select coalesce(max(position), 0) from journal_segments)";

    private static final String ADD_SEGMENT = """
            insert into journal_segments
            select max(position), min(at), greatest(max(at), (select max(latest_at) from journal_segments))
            from transfers where position > ? and position <= ?""";

    private static final String ADD_BALANCES = """
            with moved as (%s),
            changed as (select * from moved union all select '*', currency, account, sum(amount) from moved group by 2, 3)
            insert into balance_snapshots
            select player, currency, account, ?, amount + coalesce((
                select amount from balance_snapshots
                where (player, currency, account) = (changed.player, changed.currency, changed.account)
                order by position desc limit 1), 0)
            from changed""".formatted(moves("coalesce(entries.player, '')", ""));

    /** What follows the last segment has to be looked at, since it may hold any time. */
    private static final String LAST_BEFORE = """
            select coalesce((select max(position) from transfers where position > %s and at < ?),
                            (select max(position) from journal_segments where earliest_at < ?), 0)""".formatted(LAST);

    /** The positions above {@code after}, up to and with {@code upTo}. */
    public record Span(long after, long upTo) {
        Span within(long otherAfter, long otherUpTo) {
            return new Span(Math.max(after, otherAfter), Math.min(upTo, otherUpTo));
        }
    }

    private final Database database;
    private final Sql sql;
    private final Locks locks;
    private final Journal journal;
    private final LedgerSettings settings;

    Snapshots(Database database, Sql sql, Locks locks, Journal journal, LedgerSettings settings) {
        this.database = database;
        this.sql = sql;
        this.locks = locks;
        this.journal = journal;
        this.settings = settings;
    }

    /** A transfer that has come back makes all later snapshots wrong. */
    public void dropFrom(long position) {
        if (!sql.values("delete from journal_segments where position >= ? returning position", Long.class, position)
                .isEmpty()) {
            sql.slowly(() -> sql.execute("delete from balance_snapshots where position >= ?", position));
        }
    }

    /** A query for each account's change between two positions, which it takes twice. */
    static String moves(String owner, String condition) {
        return """
                select %s as player, currency, account, cast(sum(entries.amount) as bigint) as amount
                from entries join transfers using (position)
                where entries.position > ? and entries.position <= ? and transfers.position > ? and transfers.position <= ? %s
                group by 1, 2, 3""".formatted(owner, condition);
    }

    /** No transfer of the filter's period lies outside it. */
    Span spanOf(JournalFilter filter) {
        return new Span(
                filter.from().map(this::endOfSegmentsBefore).orElse(0L),
                filter.to().map(this::lastBefore).orElse(Long.MAX_VALUE));
    }

    /** Every transfer up to this position is from before that time. */
    long endOfSegmentsBefore(Instant time) {
        return sql.values(
                        "select coalesce(max(position), 0) from journal_segments where latest_at < ?", Long.class, time)
                .get(0);
    }

    /** No transfer above this position is from before that time. */
    long lastBefore(Instant time) {
        return sql.values(LAST_BEFORE, Long.class, time, time).get(0);
    }

    long endOfSegmentsBelow(long position) {
        return sql.values(
                        "select coalesce(max(position), 0) from journal_segments where position < ?",
                        Long.class,
                        position)
                .get(0);
    }

    @Scheduled(every = "5s", concurrentExecution = Scheduled.ConcurrentExecution.SKIP)
    void catchUp() {
        try {
            // The horizon makes writers wait, so it is asked for only when there is work, and in a transaction of its
            // own.
            boolean more = database.read(() -> nextSegment(Long.MAX_VALUE)).isPresent();
            long horizon = more ? database.read(journal::horizon) : 0;
            while (more) {
                more = database.change(transaction -> locks.tryTake("snapshots") && addSegment(horizon));
            }
        } catch (RuntimeException failure) {
            Outage.passOver(failure, LOG);
        }
    }

    private boolean addSegment(long horizon) {
        Optional<Span> next = nextSegment(horizon);
        next.ifPresent(span -> {
            sql.execute(ADD_SEGMENT, span.after(), span.upTo());
            sql.execute(ADD_BALANCES, span.after(), span.upTo(), span.after(), span.upTo(), span.upTo());
        });
        return next.isPresent();
    }

    private Optional<Span> nextSegment(long horizon) {
        return sql
                .query(
                        "select %1$s, position from transfers where position > %1$s and position <= ? order by position offset ? limit 1"
                                .formatted(LAST),
                        row -> new Span(row.getLong(1), row.getLong(2)),
                        horizon,
                        settings.snapshotEvery() - 1)
                .stream()
                .findFirst();
    }
}
