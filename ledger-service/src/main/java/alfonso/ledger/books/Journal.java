package alfonso.ledger.books;

import static alfonso.platform.store.sql.Sql.column;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import alfonso.messages.money.Transfer;
import alfonso.platform.store.sql.Locks;
import alfonso.platform.store.sql.Sql;
import jakarta.inject.Singleton;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hibernate.Session;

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
                insert into transfers (id, position, kind, at, currency, amount, player, game, subject, holds)
                select id, position, kind, cast(at as timestamptz), currency, amount, player, game, subject, cast(holds as uuid[])
                from unnest(?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
                    as given (id, position, kind, at, currency, amount, player, game, subject, holds)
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

    private final Session session;
    private final Sql sql;
    private final Locks locks;

    Journal(Session session, Sql sql, Locks locks) {
        this.session = session;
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
                column(lines, Line::position, Long[]::new),
                column(lines, Line::number, Integer[]::new),
                column(lines, line -> line.entry().account().name(), String[]::new),
                column(lines, line -> line.entry().player(), String[]::new),
                column(lines, line -> line.entry().amount(), Long[]::new));
    }

    /** No transfer at or below this position will ever be added. Writers wait until the caller's transaction ends. */
    public long horizon() {
        locks.take(LOCK);
        return session.createSelectionQuery("select coalesce(max(position), 0) from TransferRow", Long.class)
                .getSingleResult();
    }

    public List<Transfer> between(long after, long upTo, int limit) {
        return withEntries(
                TransferRow.<TransferRow>find("position > ?1 and position <= ?2 order by position", after, upTo)
                        .page(0, limit)
                        .list());
    }

    /** The transfers that touched a player's money, newest first. */
    public List<Transfer> concerning(String player, long before, int limit) {
        List<Long> positions = session.createSelectionQuery(
                        "select distinct position from EntryRow where player = ?1 and position < ?2 order by position desc",
                        Long.class)
                .setParameter(1, player)
                .setParameter(2, before)
                .setMaxResults(limit)
                .getResultList();
        return withEntries(TransferRow.list("position in ?1 order by position desc", positions));
    }

    public Set<UUID> knownAmong(Collection<UUID> transfers) {
        return TransferRow.<TransferRow>stream("id in ?1", transfers)
                .map(row -> row.id)
                .collect(Collectors.toSet());
    }

    /** After a restore, new positions must follow those that came back. */
    public void movePastRestored() {
        sql.execute(
                "select setval('journal_positions', greatest(nextval('journal_positions'), max(position))) from transfers");
    }

    private static Stream<Line> lines(Transfer transfer) {
        return IntStream.range(0, transfer.entries().size())
                .mapToObj(number ->
                        new Line(transfer.position(), number, transfer.entries().get(number)));
    }

    private static List<Transfer> withEntries(List<TransferRow> rows) {
        List<Long> positions = rows.stream().map(row -> row.position).toList();
        Map<Long, List<Transfer.Entry>> entries =
                EntryRow.<EntryRow>list("position in ?1 order by position, line", positions).stream()
                        .collect(groupingBy(row -> row.position, mapping(EntryRow::entry, toList())));
        return rows.stream()
                .map(row -> row.with(entries.getOrDefault(row.position, List.of())))
                .toList();
    }
}
