package alfonso.ledger.books;

import static alfonso.platform.store.sql.Sql.column;

import alfonso.gamelog.event.GameSettled;
import alfonso.ledger.books.domain.AccountId;
import alfonso.ledger.books.domain.Books;
import alfonso.ledger.books.domain.Hold;
import alfonso.ledger.limits.ProtectionStore;
import alfonso.ledger.locks.WalletLocks.Wallet;
import alfonso.messages.LedgerEvent;
import alfonso.messages.LedgerEvent.HoldRefused;
import alfonso.messages.json.Json;
import alfonso.messages.money.Money;
import alfonso.messages.money.Transfer;
import alfonso.platform.store.sql.Locks;
import alfonso.platform.store.sql.Sql;
import alfonso.platform.store.transaction.Transaction;
import jakarta.inject.Singleton;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the part of the books that a batch needs, under lock, and writes what was decided. */
@Singleton
public final class BookStore {

    private static final String HOLDS = """
            select id, player, currency, amount, (select tournament from pooled_holds where hold = id),
                amount is not null and (select transfer from closed_holds where hold = id) is null as open
            from holds where id = any (?)""";

    /** A hold that was decided on, with its buy-in unless it was refused or has been closed. */
    private record Decided(
            UUID id, @Nullable Hold open, @Nullable UUID tournament) {
        static Decided in(ResultSet row) throws SQLException {
            Hold open = row.getBoolean("open")
                    ? new Hold(row.getString("player"), new Money(row.getString("currency"), row.getLong("amount")))
                    : null;
            return new Decided(row.getObject("id", UUID.class), open, row.getObject("tournament", UUID.class));
        }
    }

    private final Sql sql;
    private final Locks locks;
    private final Balances balances;
    private final Journal journal;
    private final OpenGames games;
    private final PrizePools pools;
    private final Statements statements;
    private final ProtectionStore protections;

    BookStore(
            Sql sql,
            Locks locks,
            Balances balances,
            Journal journal,
            OpenGames games,
            PrizePools pools,
            Statements statements,
            ProtectionStore protections) {
        this.sql = sql;
        this.locks = locks;
        this.balances = balances;
        this.journal = journal;
        this.games = games;
        this.pools = pools;
        this.statements = statements;
        this.protections = protections;
    }

    /** These holds, these wallets, and the wallets to which the holds belong. Locks go in that order, everywhere. */
    public Books lock(Collection<UUID> holds, Collection<AccountId> wallets, Transaction transaction) {
        locks.take("hold", holds.stream().map(UUID::toString).toList());
        Set<UUID> known = new HashSet<>();
        Map<UUID, Hold> open = new HashMap<>();
        Map<UUID, UUID> pooled = new HashMap<>();
        Set<AccountId> touched = new HashSet<>(wallets);
        for (Decided decided : decidedAmong(holds)) {
            known.add(decided.id());
            if (decided.tournament() != null) {
                pooled.put(decided.id(), decided.tournament());
            }
            Hold hold = decided.open();
            if (hold != null) {
                open.put(decided.id(), hold);
                touched.add(AccountId.wallet(hold.player(), hold.money().currency()));
            }
        }
        Map<AccountId, Long> sums = balances.lock(touched);
        Set<String> players =
                touched.stream().map(AccountId::player).filter(Objects::nonNull).collect(Collectors.toSet());
        Set<Wallet> spending = wallets.stream()
                .map(id -> new Wallet(Balances.owner(id), id.currency()))
                .collect(Collectors.toSet());
        return new Books(
                sums,
                known,
                open,
                games.takersOf(open.keySet()),
                pooled,
                protections.of(players, spending, transaction.now()));
    }

    public void write(List<LedgerEvent> events) {
        append(events);
        balances.add(transfersOf(events));
    }

    /** Stores events and leaves the balances alone. */
    public void append(List<LedgerEvent> events) {
        journal.append(transfersOf(events));
        List<HoldRefused> refused = new ArrayList<>();
        List<OpenGames.Opening> funded = new ArrayList<>();
        Map<UUID, GameSettled> signed = new HashMap<>();
        for (LedgerEvent event : events) {
            if (event instanceof HoldRefused refusal) {
                refused.add(refusal);
            } else if (event instanceof LedgerEvent.TableFunded table) {
                funded.add(new OpenGames.Opening(table.table(), table.game(), table.reservedAt()));
            } else if (event instanceof LedgerEvent.TournamentFunded tournament) {
                pools.add(tournament);
            } else if (event instanceof LedgerEvent.Settled settled) {
                signed.put(settled.game(), settled.data());
            } else if (event instanceof LedgerEvent.SettlementSigned unbooked) {
                signed.put(unbooked.game(), unbooked.data());
            }
        }
        if (!refused.isEmpty()) {
            sql.execute(
                    "insert into holds (id, refusal) select * from unnest(?, ?)",
                    column(refused, HoldRefused::hold, UUID[]::new),
                    column(refused, Json::write, String[]::new));
        }
        statements.add(signed);
        games.open(funded);
        games.close(Stream.concat(
                        signed.keySet().stream(),
                        transfersOf(events).stream().map(Transfer::game).filter(Objects::nonNull))
                .toList());
    }

    public Set<UUID> knownHoldsAmong(Collection<UUID> holds) {
        return decidedAmong(holds).stream().map(Decided::id).collect(Collectors.toSet());
    }

    /** Of a hold that 5f04c39 refused, only the id was kept. */
    public void forEachRefusedHold(Consumer<List<HoldRefused>> work) {
        sql.forEachPage(
                "select id, refusal from holds where amount is null",
                row -> {
                    UUID id = row.getObject("id", UUID.class);
                    String refusal = row.getString("refusal");
                    return refusal == null
                            ? new HoldRefused(id, id, null, "the buy-in was refused", null)
                            : Json.read(refusal, HoldRefused.class);
                },
                work);
    }

    private List<Decided> decidedAmong(Collection<UUID> holds) {
        return holds.isEmpty() ? List.of() : sql.query(HOLDS, Decided::in, (Object) holds.toArray(UUID[]::new));
    }

    private static List<Transfer> transfersOf(List<LedgerEvent> events) {
        return events.stream().flatMap(event -> event.movement().stream()).toList();
    }
}
