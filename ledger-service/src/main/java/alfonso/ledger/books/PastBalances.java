package alfonso.ledger.books;

import static alfonso.platform.store.sql.Sql.column;

import alfonso.ledger.books.domain.AccountId;
import alfonso.messages.money.Transfer;
import alfonso.platform.store.sql.Sql;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.Collection;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/** Balances as they once stood: the last of the {@link Snapshots}, and what has moved since. */
@Singleton
public final class PastBalances {
    private static final String NOTED = """
            select coalesce((
                select amount from balance_snapshots
                where (player, currency, account) = (given.player, given.currency, given.account) and position <= ?
                order by position desc limit 1), 0)
            from unnest(?, ?, ?) with ordinality as given (player, currency, account, place) order by place""";

    private static final String RUNNING = """
            select * from (
                select position, currency, sum(available) over earlier as available, sum(held) over earlier as held
                from (select position, (select currency from transfers where position = entries.position) as currency,
                             coalesce(sum(amount) filter (where account = 'AVAILABLE'), 0) as available,
                             coalesce(sum(amount) filter (where account = 'HELD'), 0) as held
                      from entries where player = ? and position > ? and position <= ? group by position) moves
                window earlier as (partition by currency order by position)) running
            where position = any (?)""";

    /** What a player has in one currency. */
    public record Balance(String currency, long available, long held) {}

    private final Sql sql;
    private final Snapshots snapshots;

    PastBalances(Sql sql, Snapshots snapshots) {
        this.sql = sql;
        this.snapshots = snapshots;
    }

    /** What these accounts held as that instant began. */
    public Map<AccountId, Long> at(Instant time, Collection<AccountId> accounts) {
        long noted = snapshots.endOfSegmentsBefore(time);
        long last = snapshots.lastBefore(time);
        return plus(
                noted(accounts, Balances::owner, noted),
                Snapshots.moves(
                        "coalesce(entries.player, '')", "and at < ? and coalesce(entries.player, '') = any (?)"),
                noted,
                last,
                noted,
                last,
                time,
                column(accounts, Balances::owner, String[]::new));
    }

    /** The same for kinds of account, each summed over its owners. */
    public Map<AccountId, Long> totalsAt(Instant time, Collection<AccountId> kinds) {
        long noted = snapshots.endOfSegmentsBefore(time);
        long last = snapshots.lastBefore(time);
        return plus(
                noted(kinds, kind -> Snapshots.EVERYBODY, noted),
                Snapshots.moves("cast('' as text)", "and at < ?"),
                noted,
                last,
                noted,
                last,
                time);
    }

    /** By position, what a player had after each of these transfers. */
    public Map<Long, Balance> after(List<Transfer> transfers, String player) {
        if (transfers.isEmpty()) {
            return Map.of();
        }
        LongSummaryStatistics positions =
                transfers.stream().mapToLong(Transfer::position).summaryStatistics();
        long noted = snapshots.endOfSegmentsBelow(positions.getMin());
        List<AccountId> accounts = transfers.stream()
                .map(Transfer::currency)
                .distinct()
                .flatMap(currency -> Stream.of(AccountId.wallet(player, currency), AccountId.held(player, currency)))
                .toList();
        Map<AccountId, Long> start = noted(accounts, Balances::owner, noted);
        Map<Long, Balance> balances = new HashMap<>();
        sql.query(
                        RUNNING,
                        row -> {
                            String currency = row.getString("currency");
                            return Map.entry(
                                    row.getLong("position"),
                                    new Balance(
                                            currency,
                                            start.getOrDefault(AccountId.wallet(player, currency), 0L)
                                                    + row.getLong("available"),
                                            start.getOrDefault(AccountId.held(player, currency), 0L)
                                                    + row.getLong("held")));
                        },
                        player,
                        noted,
                        positions.getMax(),
                        column(transfers, Transfer::position, Long[]::new))
                .forEach(line -> balances.put(line.getKey(), line.getValue()));
        return balances;
    }

    /** In the order of {@code accounts}. */
    private Map<AccountId, Long> noted(
            Collection<AccountId> accounts, Function<AccountId, String> owner, long position) {
        Iterator<Long> amounts = sql.values(
                        NOTED,
                        Long.class,
                        position,
                        column(accounts, owner::apply, String[]::new),
                        column(accounts, AccountId::currency, String[]::new),
                        column(accounts, id -> id.account().name(), String[]::new))
                .iterator();
        Map<AccountId, Long> sums = new LinkedHashMap<>();
        accounts.forEach(account -> sums.put(account, amounts.next()));
        return sums;
    }

    private Map<AccountId, Long> plus(Map<AccountId, Long> sums, String moves, Object... parameters) {
        sql.query(moves, row -> Map.entry(Balances.accountIn(row), row.getLong(4)), parameters)
                .forEach(move -> sums.computeIfPresent(move.getKey(), (account, sum) -> sum + move.getValue()));
        return sums;
    }
}
