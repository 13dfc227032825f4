package alfonso.ledger.books;

import static alfonso.platform.store.sql.Sql.column;

import alfonso.messages.money.Transfer;
import alfonso.platform.store.sql.Locks;
import alfonso.platform.store.sql.Sql;
import jakarta.inject.Singleton;
import java.util.Collection;
import java.util.List;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Every transfer, in the order of its position. Positions commit out of order, so writers share a lock from drawing
 * theirs until they commit, and a reader takes it for a moment to learn below which position nothing is still to come.
 */
@Singleton
public final class Journal {

    private static final String LOCK = "journal";

    /** One statement, since the database checks the balance as each ends. The holds follow from the transfers. */
    private static final String APPEND = """
            with transfer as (
                insert into transfers (id, position, kind, at, currency, amount, player, game, subject, holds, reference, note, corrects)
                select id, position, kind, cast(at as timestamptz), currency, amount, player, game, subject, cast(holds as uuid[]),
                    reference, note, corrects
                from unnest(?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
                    as given (id, position, kind, at, currency, amount, player, game, subject, holds, reference, note, corrects)
                returning *),
            placed as (
                insert into holds (id, player, currency, amount)
                select unnest(holds), player, currency, amount from transfer where kind = 'HOLD'),
            closed as (
                insert into closed_holds (hold, transfer)
                select unnest(holds), id from transfer where kind <> 'HOLD')
            insert into entries (position, line, account, player, amount)
            select * from unnest(?, ?, ?, ?, ?)""";

    private record Line(long position, int number, Transfer.Entry entry) {}

    private final Sql sql;
    private final Locks locks;

    Journal(Sql sql, Locks locks) {
        this.sql = sql;
        this.locks = locks;
    }

    /** Call this with the wallets locked, so that a wallet's transfers stand in the order in which they happened. */
    public List<Long> drawPositions(int count) {
        locks.share(LOCK);
        return sql.values(
                "select nextval('journal_positions') from generate_series(1, ?) order by 1", Long.class, count);
    }

    /** Also records the holds that these transfers place, release or spend. */
    public void append(List<Transfer> transfers) {
        if (transfers.isEmpty()) {
            return;
        }
        List<Line> lines = transfers.stream().flatMap(Journal::lines).toList();
        sql.execute(
                APPEND,
                column(transfers, Transfer::id, UUID[]::new),
                column(transfers, Transfer::position, Long[]::new),
                column(transfers, transfer -> transfer.kind().name(), String[]::new),
                column(transfers, transfer -> transfer.at().toString(), String[]::new),
                column(transfers, Transfer::currency, String[]::new),
                column(transfers, Transfer::amount, Long[]::new),
                column(transfers, Transfer::player, String[]::new),
                column(transfers, Transfer::game, UUID[]::new),
                column(transfers, Transfer::subject, UUID[]::new),
                column(transfers, transfer -> HoldIds.literal(transfer.holds()), String[]::new),
                column(transfers, Transfer::reference, String[]::new),
                column(transfers, Transfer::note, String[]::new),
                column(transfers, Transfer::corrects, UUID[]::new),
                column(lines, Line::position, Long[]::new),
                column(lines, Line::number, Integer[]::new),
                column(lines, line -> line.entry().account().name(), String[]::new),
                column(lines, line -> line.entry().player(), String[]::new),
                column(lines, line -> line.entry().amount(), Long[]::new));
    }

    /** No transfer at or below this position will ever be added. Writers wait until the caller's transaction ends. */
    public long horizon() {
        locks.take(LOCK);
        return lastPosition();
    }

    long lastPosition() {
        return sql.values("select coalesce(max(position), 0) from transfers", Long.class)
                .get(0);
    }

    public List<UUID> knownAmong(Collection<UUID> transfers) {
        return sql.idsAmong("select id from transfers where id = any (?)", transfers);
    }

    /** New positions must follow those that came back, and any that a reader saw in the last instant before a failover. */
    public void movePastRestored() {
        sql.execute(
                "select setval('journal_positions', greatest(nextval('journal_positions'), max(position)) + 10000) from transfers");
    }

    private static Stream<Line> lines(Transfer transfer) {
        return IntStream.range(0, transfer.entries().size())
                .mapToObj(number ->
                        new Line(transfer.position(), number, transfer.entries().get(number)));
    }
}
