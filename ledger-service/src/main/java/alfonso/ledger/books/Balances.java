package alfonso.ledger.books;

import static alfonso.platform.store.sql.Sql.column;

import alfonso.ledger.books.domain.AccountId;
import alfonso.ledger.locks.WalletLocks;
import alfonso.ledger.locks.WalletLocks.Wallet;
import alfonso.messages.money.Money;
import alfonso.messages.money.Transfer;
import alfonso.messages.money.Transfer.Account;
import alfonso.platform.store.sql.Sql;
import jakarta.inject.Singleton;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The running sum of each account's entries. */
@Singleton
public final class Balances {

    private static final String OPERATOR = "";

    /**
     * Not a plain upsert, which would check the constraint against a debit before adding it to the balance. Each
     * connection keeps to one stripe of the accounts that need no guard.
     */
    private static final String ADD = """
            with change as (
                select player, currency, account, case when guarded then 0 else pg_backend_pid() % 64 end as stripe, amount
                from unnest(?, ?, ?, ?, ?) as given (player, currency, account, guarded, amount)),
            updated as (
                update balances as stored set amount = stored.amount + change.amount from change
                where (stored.player, stored.currency, stored.account, stored.stripe)
                    = (change.player, change.currency, change.account, change.stripe)
                returning stored.player, stored.currency, stored.account)
            insert into balances as stored
            select * from change where (player, currency, account) not in (select * from updated)
            on conflict (player, currency, account, stripe) do update set amount = stored.amount + excluded.amount""";

    private static final String RECOMPUTE = """
            insert into balances
            select coalesce(entries.player, ''), currency, account, 0, sum(entries.amount), least(sum(entries.amount), 0)
            from entries join transfers using (position) group by 1, 2, 3""";

    private final Sql sql;
    private final WalletLocks locks;

    Balances(Sql sql, WalletLocks locks) {
        this.sql = sql;
        this.locks = locks;
    }

    /** Locks the owners of the guarded ones among these accounts, and reads what they have. The rake is read only if it is named. */
    public Map<AccountId, Long> lock(Collection<AccountId> accounts) {
        List<AccountId> guarded = accounts.stream()
                .filter(id -> id.isGuarded() || id.account() == Account.RAKE)
                .toList();
        if (guarded.isEmpty()) {
            return Map.of();
        }
        locks.take(
                guarded.stream().map(id -> new Wallet(owner(id), id.currency())).toList());
        String[] owners = guarded.stream().map(Balances::owner).distinct().toArray(String[]::new);
        return sums("""
                select player, currency, account, cast(sum(amount) as bigint) from balances
                where player = any (?) and (player <> '' or (account = 'HOUSE' and currency <> ?) or (account = 'RAKE' and ?))
                group by 1, 2, 3""", owners, Money.PLAY_CURRENCY, guarded.stream().anyMatch(id -> id.account() == Account.RAKE));
    }

    public void add(List<Transfer> transfers) {
        Map<AccountId, Long> changes = new HashMap<>();
        for (Transfer transfer : transfers) {
            transfer.entries()
                    .forEach(entry ->
                            changes.merge(AccountId.of(entry, transfer.currency()), entry.amount(), Math::addExact));
        }
        List<AccountId> ids = List.copyOf(changes.keySet());
        if (ids.isEmpty()) {
            return;
        }
        sql.execute(
                ADD,
                column(ids, Balances::owner, String[]::new),
                column(ids, AccountId::currency, String[]::new),
                column(ids, id -> id.account().name(), String[]::new),
                column(ids, AccountId::isGuarded, Boolean[]::new),
                column(ids, changes::get, Long[]::new));
    }

    public Map<AccountId, Long> of(String player) {
        return sums("select player, currency, account, amount from balances where player = ?", player);
    }

    /** Each kind of account, summed over its owners at one instant. */
    public Map<AccountId, Long> totals() {
        return sums("select '', currency, account, cast(sum(amount) as bigint) from balances group by 2, 3");
    }

    /** Accounts in the order of their owners, from the start or from {@code after} on. */
    public Map<AccountId, Long> page(@Nullable AccountId after, int limit) {
        return sums(
                """
                select player, currency, account, cast(sum(amount) as bigint) from balances
                where (player, currency, account) > (?, ?, ?)
                group by 1, 2, 3 order by 1, 2, 3 limit ?""",
                after == null ? "" : owner(after),
                after == null ? "" : after.currency(),
                after == null ? "" : after.account().name(),
                limit);
    }

    public void recompute() {
        sql.execute("delete from balances");
        sql.execute(RECOMPUTE);
    }

    private Map<AccountId, Long> sums(String query, Object... parameters) {
        Map<AccountId, Long> sums = new LinkedHashMap<>();
        sql.query(query, row -> Map.entry(accountIn(row), row.getLong(4)), parameters)
                .forEach(sum -> sums.put(sum.getKey(), sum.getValue()));
        return sums;
    }

    static AccountId accountIn(ResultSet row) throws SQLException {
        String owner = row.getString(1);
        return new AccountId(
                Account.valueOf(row.getString(3)), owner.equals(OPERATOR) ? null : owner, row.getString(2));
    }

    static String owner(AccountId id) {
        return Objects.requireNonNullElse(id.player(), OPERATOR);
    }
}
