package alfonso.ledger.books.domain;

import alfonso.ledger.limits.domain.Protections;
import alfonso.messages.LedgerEvent;
import alfonso.messages.money.Currency;
import alfonso.messages.money.Money;
import alfonso.messages.money.Transfer;
import alfonso.messages.problems.Problem;
import alfonso.messages.problems.ProblemCode;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** As much of the books as one batch needs. It changes only through {@link #evolve}. */
public final class Books {

    private final Map<AccountId, Long> balances;
    private final Set<UUID> knownHolds;
    private final Map<UUID, Hold> openHolds;
    private final Map<UUID, UUID> takers;
    private final Map<UUID, UUID> pooled;
    private final Protections protections;

    /**
     * @param knownHolds all that were ever decided on, the refused and the closed ones too
     * @param takers by hold, the game in play that has it
     * @param pooled by hold, the tournament whose prize pool it is in
     */
    public Books(
            Map<AccountId, Long> balances,
            Set<UUID> knownHolds,
            Map<UUID, Hold> openHolds,
            Map<UUID, UUID> takers,
            Map<UUID, UUID> pooled,
            Protections protections) {
        this.balances = new HashMap<>(balances);
        this.knownHolds = new HashSet<>(knownHolds);
        this.openHolds = new HashMap<>(openHolds);
        this.takers = new HashMap<>(takers);
        this.pooled = new HashMap<>(pooled);
        this.protections = protections;
    }

    public long balance(AccountId account) {
        return balances.getOrDefault(account, 0L);
    }

    public Protections protections() {
        return protections;
    }

    public boolean knows(UUID hold) {
        return knownHolds.contains(hold);
    }

    public Optional<Hold> openHold(UUID hold) {
        return Optional.ofNullable(openHolds.get(hold));
    }

    /** The game in play or the tournament that has taken this hold. */
    public Optional<UUID> takerOf(UUID hold) {
        return Optional.ofNullable(takers.get(hold)).or(() -> tournamentOf(hold));
    }

    public Optional<UUID> tournamentOf(UUID hold) {
        return Optional.ofNullable(pooled.get(hold));
    }

    public void evolve(LedgerEvent event) {
        if (event instanceof LedgerEvent.TableFunded funded) {
            BuyIns.holdsOf(funded.game()).forEach(hold -> takers.put(hold, funded.table()));
        }
        if (event instanceof LedgerEvent.TournamentFunded funded) {
            funded.pool().holds().forEach(hold -> pooled.put(hold, funded.tournament()));
        }
        if (event instanceof LedgerEvent.HoldRefused refused) {
            knownHolds.add(refused.hold());
        }
        event.movement().ifPresent(this::post);
    }

    private void post(Transfer transfer) {
        protections.evolve(transfer);
        transfer.entries()
                .forEach(entry ->
                        balances.merge(AccountId.of(entry, transfer.currency()), entry.amount(), Math::addExact));
        for (UUID hold : transfer.holds()) {
            knownHolds.add(hold);
            if (transfer.kind() == Transfer.Kind.HOLD) {
                openHolds.put(hold, new Hold(transfer.player(), new Money(transfer.currency(), transfer.amount())));
            } else {
                openHolds.remove(hold);
            }
        }
    }

    /** Why this much cannot leave the wallet. A player may read it, so it never gives the house's balance. */
    public Optional<Problem> shortfall(String what, @Nullable String player, Currency currency, long amount) {
        AccountId wallet = AccountId.wallet(player, currency.code());
        long available = balance(wallet);
        if (!wallet.isGuarded() || available >= amount) {
            return Optional.empty();
        }
        String against = player == null
                ? "which is more than the house has"
                : "and %s has %s available".formatted(player, currency.format(available));
        return Optional.of(new Problem(
                ProblemCode.INSUFFICIENT_FUNDS,
                "%s is %s, %s".formatted(what, currency.format(amount), against),
                new Problem.Amounts(currency.code(), amount, player == null ? null : available, null)));
    }
}
