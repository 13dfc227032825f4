package alfonso.ledger.limits;

import alfonso.ledger.limits.domain.Allowance;
import alfonso.ledger.limits.domain.Protections;
import alfonso.ledger.locks.WalletLocks.Wallet;
import alfonso.messages.LedgerEvent;
import alfonso.messages.LedgerEvent.ClosureSet;
import alfonso.messages.LedgerEvent.Excluded;
import alfonso.messages.LedgerEvent.LimitsSet;
import alfonso.messages.json.Json;
import alfonso.messages.money.Exclusion;
import alfonso.messages.money.Limit;
import alfonso.platform.store.sql.Sql;
import jakarta.inject.Singleton;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Collection;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The stored limits, exclusions and closures. What a limit has left is worked out from the journal, so it cannot drift from it. */
@Singleton
public final class ProtectionStore {
    /** One round trip, since every batch with a buy-in asks, and most players have none. */
    private static final String OF_PLAYERS = """
            select player, currency, at, limits from limits where player = any (?)
            union all
            select player, null, max(coalesce(until, ?)), null from exclusions where player = any (?) group by player
            union all
            select player, null, null, null from closures where player = any (?) and closed""";

    /**
     * A player's games may be very many, so they are not added up. The loss is what the player owned as the window began,
     * and was paid in since, less what they own now. The first is a snapshot, and the entries of the few segments that
     * may have more from before that time. "offset 0" keeps the planner to the player's own entries.
     */
    private static final String USAGE = """
            select place, deposited,
                   noted.amount + later.amount + paid_in
                       - (select coalesce(sum(amount), 0) from balances where (player, currency) = (owner, code)) as lost
            from (select cast(? as text) as owner, cast(? as text) as code) given,
                 unnest(?) with ordinality as windows (start, place),
                 lateral (select coalesce(max(position) filter (where latest_at <= start), 0) as before,
                                 coalesce(max(position) filter (where earliest_at <= start), 0) as reach,
                                 coalesce(max(position), 0) as latest
                          from journal_segments) segments,
                 lateral (select coalesce(sum((select amount from balance_snapshots
                                               where (player, currency, account) = (owner, code, own) and position <= before
                                               order by position desc limit 1)), 0) as amount
                          from unnest(array['AVAILABLE', 'HELD']) own) noted,
                 lateral (select coalesce(sum(amount), 0) as amount
                          from (select * from entries where player = owner and position > before and position <= reach
                                union all select * from entries where player = owner and position > latest) entry,
                               lateral (select from transfers where position = entry.position and currency = code and at <= start
                                        offset 0) transfer) later,
                 lateral (select coalesce(sum(change), 0) as paid_in, coalesce(sum(change) filter (where kind = 'DEPOSIT'), 0) as deposited
                          from transfers,
                               lateral (select amount as change from entries where position = transfers.position and player is not null
                                        offset 0) entry
                          where player = owner and at > start and currency = code
                            and kind in ('DEPOSIT', 'WITHDRAWAL', 'ADJUSTMENT')) by_hand""";

    private static final String SAVE_LIMITS = """
            insert into limits as stored values (?, ?, ?, ?)
            on conflict (player, currency) do update set (at, limits) = (excluded.at, excluded.limits) where stored.at < excluded.at
            returning true""";

    private static final String SAVE_CLOSURE = """
            insert into closures as stored values (?, ?, ?)
            on conflict (player) do update set (at, closed) = (excluded.at, excluded.closed) where stored.at < excluded.at
            returning true""";

    /** With no {@code limits}, it is an exclusion that ends {@code at}; and with neither, a closure. */
    private record Row(
            String player, @Nullable Instant at, @Nullable LimitsSet limits) {}

    private final Sql sql;

    ProtectionStore(Sql sql) {
        this.sql = sql;
    }

    /** The exclusions of {@code players}, and the allowances of those wallets. The caller holds their locks. */
    public Protections of(Collection<String> players, Set<Wallet> wallets, Instant now) {
        if (players.isEmpty()) {
            return Protections.NONE;
        }
        String[] ids = players.toArray(String[]::new);
        Set<String> closed = new HashSet<>();
        Map<String, Instant> excludedUntil = new HashMap<>();
        Map<String, Map<String, Allowance>> allowances = new HashMap<>();
        for (Row row : sql.query(OF_PLAYERS, ProtectionStore::row, ids, Exclusion.NEVER, ids, ids)) {
            LimitsSet set = row.limits();
            if (row.at() == null) {
                closed.add(row.player());
            } else if (set == null) {
                excludedUntil.put(row.player(), row.at());
            } else if (!set.limits().isEmpty() && wallets.contains(new Wallet(set.player(), set.currency()))) {
                allowances
                        .computeIfAbsent(set.player(), player -> new HashMap<>())
                        .put(set.currency(), allowance(set, now));
            }
        }
        return new Protections(closed, excludedUntil, allowances);
    }

    /** Tells whether it was news. */
    public boolean save(LimitsSet set) {
        return !sql.values(SAVE_LIMITS, Boolean.class, set.player(), set.currency(), set.at(), Json.write(set.limits()))
                .isEmpty();
    }

    /** Tells whether it was news. */
    public boolean save(Excluded excluded) {
        Exclusion exclusion = excluded.exclusion();
        return !sql.values(
                        "insert into exclusions values (?, ?, ?, nullif(?, ?)) on conflict do nothing returning true",
                        Boolean.class,
                        excluded.id(),
                        exclusion.player(),
                        exclusion.since(),
                        exclusion.end(),
                        Exclusion.NEVER)
                .isEmpty();
    }

    /** Tells whether it was news. */
    public boolean save(ClosureSet set) {
        return !sql.values(SAVE_CLOSURE, Boolean.class, set.player(), set.at(), set.closed())
                .isEmpty();
    }

    public Optional<ClosureSet> closureOf(String player) {
        return sql.query("select * from closures where player = ?", ProtectionStore::closure, player).stream()
                .findFirst();
    }

    public void forEachPage(Consumer<List<? extends LedgerEvent>> work) {
        sql.forEachPage("select * from closures", ProtectionStore::closure, work::accept);
        sql.forEachPage("select * from limits", ProtectionStore::limitsSet, work::accept);
        sql.forEachPage(
                "select * from exclusions",
                row -> new Excluded(row.getObject("id", UUID.class), exclusion(row)),
                work::accept);
    }

    Optional<LimitsSet> limitsOf(Wallet wallet) {
        return sql
                .query(
                        "select * from limits where (player, currency) = (?, ?)",
                        ProtectionStore::limitsSet,
                        wallet.owner(),
                        wallet.currency())
                .stream()
                .findFirst();
    }

    /** The one that ends last comes first. */
    List<Exclusion> exclusionsOf(String player) {
        return sql.query(
                "select * from exclusions where player = ? order by until desc nulls first, since",
                ProtectionStore::exclusion,
                player);
    }

    Allowance allowance(LimitsSet set, Instant now) {
        List<Limit.Window> windows = List.of(Limit.Window.values());
        Instant[] starts = Sql.column(windows, window -> now.minus(window.length()), Instant[]::new);
        Map<Limit.Window, Allowance.Usage> usage = new EnumMap<>(Limit.Window.class);
        sql.query(
                        USAGE,
                        row -> Map.entry(
                                windows.get(row.getInt("place") - 1),
                                new Allowance.Usage(row.getLong("deposited"), row.getLong("lost"))),
                        set.player(),
                        set.currency(),
                        starts)
                .forEach(found -> usage.put(found.getKey(), found.getValue()));
        long held = sql.values(
                        "select cast(coalesce(sum(amount), 0) as bigint) from balances where (player, currency, account) = (?, ?, 'HELD')",
                        Long.class,
                        set.player(),
                        set.currency())
                .get(0);
        return new Allowance(set.player(), set.limits(), usage, held);
    }

    private static Row row(ResultSet row) throws SQLException {
        return new Row(
                row.getString("player"),
                Sql.timeIfAny(row, "at"),
                row.getString("limits") == null ? null : limitsSet(row));
    }

    private static LimitsSet limitsSet(ResultSet row) throws SQLException {
        return new LimitsSet(
                row.getString("player"),
                row.getString("currency"),
                Sql.time(row, "at"),
                List.of(Json.read(row.getString("limits"), Limit[].class)));
    }

    private static Exclusion exclusion(ResultSet row) throws SQLException {
        return new Exclusion(row.getString("player"), Sql.time(row, "since"), Sql.timeIfAny(row, "until"));
    }

    private static ClosureSet closure(ResultSet row) throws SQLException {
        return new ClosureSet(row.getString("player"), Sql.time(row, "at"), row.getBoolean("closed"));
    }
}
