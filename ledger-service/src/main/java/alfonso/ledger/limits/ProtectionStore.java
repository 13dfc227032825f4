package alfonso.ledger.limits;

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
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The stored limits, exclusions and closures. */
@Singleton
public final class ProtectionStore {
    /** One round trip, since every batch with a buy-in asks, and most players have none. */
    private static final String OF_PLAYERS = """
            select player, currency, at, limits from limits where player = any (?)
            union all
            select player, null, max(coalesce(until, ?)), null from exclusions where player = any (?) group by player
            union all
            select player, null, null, null from closures where player = any (?) and closed""";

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
    private final LimitUsage usage;

    ProtectionStore(Sql sql, LimitUsage usage) {
        this.sql = sql;
        this.usage = usage;
    }

    /** The exclusions of {@code players}, and the allowances of those wallets. The caller holds their locks. */
    public Protections of(Collection<String> players, Set<Wallet> wallets, Instant now) {
        if (players.isEmpty()) {
            return Protections.NONE;
        }
        String[] ids = players.toArray(String[]::new);
        Set<String> closed = new HashSet<>();
        Map<String, Instant> excludedUntil = new HashMap<>();
        List<LimitsSet> limited = new ArrayList<>();
        for (Row row : sql.query(OF_PLAYERS, ProtectionStore::row, ids, Exclusion.NEVER, ids, ids)) {
            LimitsSet set = row.limits();
            if (row.at() == null) {
                closed.add(row.player());
            } else if (set == null) {
                excludedUntil.put(row.player(), row.at());
            } else if (wallets.contains(new Wallet(set.player(), set.currency()))) {
                limited.add(set);
            }
        }
        return new Protections(closed, excludedUntil, usage.allowances(limited, now));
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
