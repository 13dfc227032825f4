package alfonso.cli.reconcile;

import alfonso.gamelog.crypto.Hash;
import alfonso.messages.money.Transfer;
import alfonso.messages.money.Transfer.Account;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The books as the journal alone gives them. This shares no logic with the ledger, and keeps no transfer: only each
 * balance, each open hold, and a fingerprint of each settlement.
 */
final class RecomputedBooks {
    /** A buy-in that is still set aside, for the table, ticket or tournament {@code subject}. */
    record Hold(
            UUID id,
            AccountKey account,
            long amount,
            @Nullable UUID subject,
            Instant since) {}

    record Payout(UUID transfer, long position, Hash fingerprint) {
        static Payout of(Transfer settlement) {
            return new Payout(
                    settlement.id(),
                    settlement.position(),
                    Movement.of(settlement).fingerprint(settlement.holds()));
        }

        /** A tournament does not show its holds. That they are its entrants' follows from the accounts that they leave. */
        static Payout ofPrizes(Transfer prizes) {
            return new Payout(
                    prizes.id(), prizes.position(), Movement.of(prizes).fingerprint(List.of()));
        }
    }

    /** Money that crossed the border, which only the operator's own records can vouch for. */
    record Flow(String currency, long deposited, long withdrawn, long adjusted, long rakeWithdrawn) {
        Flow plus(Flow other) {
            return new Flow(
                    currency,
                    deposited + other.deposited,
                    withdrawn + other.withdrawn,
                    adjusted + other.adjusted,
                    rakeWithdrawn + other.rakeWithdrawn);
        }
    }

    private final Map<AccountKey, Long> balances = new HashMap<>();
    private final Map<UUID, Hold> holds = new LinkedHashMap<>();
    private final Map<UUID, Payout> payouts = new HashMap<>();
    private final Map<UUID, Payout> prizes = new LinkedHashMap<>();
    private final Map<String, Flow> flows = new TreeMap<>();
    private final Consumer<Discrepancy> found;

    /** In books that open in the middle of the journal, the holds that have ended since. Any other that is unknown is older. */
    private @Nullable Set<UUID> endedSinceOpening;

    private long position;
    private long transfers;

    RecomputedBooks(Consumer<Discrepancy> found) {
        this.found = found;
    }

    /** Starts from these balances, and not from nothing. */
    void open(Map<AccountKey, Long> opening) {
        balances.putAll(opening);
        endedSinceOpening = new HashSet<>();
    }

    /** Takes the next transfer of the journal. One that is wrong still counts, as it does in the stored balances. */
    void post(Transfer transfer) {
        position = transfer.position();
        transfers++;
        Movement movement = Movement.of(transfer);
        Optional<String> problem = follow(transfer, movement);
        (transfer.balances() ? problem : Optional.of("its entries do not add up to 0"))
                .ifPresent(why -> found.accept(Discrepancy.inTransfer(transfer, why)));
        movement.changes().forEach((purse, change) -> {
            long before = balance(purse);
            balances.put(purse, before + change);
            if ((purse.player() != null || purse.account() == Account.RAKE) && before >= 0 && before + change < 0) {
                found.accept(Discrepancy.inAccount(purse, "the journal overdraws it at position " + position));
            }
        });
    }

    /** The position of the last transfer taken. */
    long position() {
        return position;
    }

    long transfers() {
        return transfers;
    }

    long balance(AccountKey purse) {
        return balances.getOrDefault(purse, 0L);
    }

    Set<AccountKey> accounts() {
        return balances.keySet();
    }

    Collection<Hold> openHolds() {
        return holds.values();
    }

    Optional<Hold> openHold(UUID id) {
        return Optional.ofNullable(holds.get(id));
    }

    List<Flow> flows() {
        return List.copyOf(flows.values());
    }

    /** Hands over a game's settlement, to be matched with its log. */
    @Nullable
    Payout claim(UUID game) {
        return payouts.remove(game);
    }

    /** By tournament. */
    Map<UUID, Payout> prizes() {
        return prizes;
    }

    List<UUID> unclaimed() {
        return List.copyOf(payouts.keySet());
    }

    private Optional<String> follow(Transfer transfer, Movement movement) {
        String currency = transfer.currency();
        long amount = transfer.amount();
        AccountKey wallet = AccountKey.wallet(transfer.player(), currency);
        AccountKey held = AccountKey.held(transfer.player(), currency);
        return switch (transfer.kind()) {
            case DEPOSIT -> {
                flows.merge(currency, new Flow(currency, amount, 0, 0, 0), Flow::plus);
                yield unless(transfer, movement, Movement.between(AccountKey.outside(currency), wallet, amount));
            }
            case WITHDRAWAL -> {
                flows.merge(currency, new Flow(currency, 0, amount, 0, 0), Flow::plus);
                yield unless(transfer, movement, Movement.between(wallet, AccountKey.outside(currency), amount));
            }
            case ADJUSTMENT -> {
                long signed = movement.changes().getOrDefault(wallet, 0L) < 0 ? -amount : amount;
                flows.merge(currency, new Flow(currency, 0, 0, signed, 0), Flow::plus);
                yield transfer.player() == null || transfer.note() == null
                        ? Optional.of("an adjustment must have a player and a note")
                        : unless(transfer, movement, Movement.between(AccountKey.outside(currency), wallet, signed));
            }
            case RAKE_WITHDRAWAL -> {
                flows.merge(currency, new Flow(currency, 0, 0, 0, amount), Flow::plus);
                yield unless(
                        transfer,
                        movement,
                        Movement.between(
                                new AccountKey(Account.RAKE, null, currency), AccountKey.outside(currency), amount));
            }
            case HOLD ->
                place(transfer, held).or(() -> unless(transfer, movement, Movement.between(wallet, held, amount)));
            case RELEASE ->
                close(transfer, movement).or(() -> unless(transfer, movement, Movement.between(held, wallet, amount)));
            case SETTLEMENT, PRIZES -> {
                Optional<String> unheld = close(transfer, movement);
                yield settle(transfer).or(() -> unheld);
            }
        };
    }

    private static Optional<String> unless(Transfer transfer, Movement movement, Movement due) {
        return transfer.amount() > 0 && movement.changes().equals(due.changes())
                ? Optional.empty()
                : Optional.of("that is no %s of %d".formatted(transfer.kind(), transfer.amount()));
    }

    private Optional<String> place(Transfer transfer, AccountKey held) {
        if (transfer.holds().size() != 1) {
            return Optional.of("it does not name one hold");
        }
        UUID id = transfer.holds().get(0);
        Hold earlier = holds.putIfAbsent(id, new Hold(id, held, transfer.amount(), transfer.subject(), transfer.at()));
        return earlier == null ? Optional.empty() : Optional.of("hold " + id + " was placed before");
    }

    private Optional<String> close(Transfer transfer, Movement movement) {
        Movement freed = new Movement();
        List<UUID> missing = new ArrayList<>();
        boolean older = false;
        for (UUID id : transfer.holds()) {
            Hold hold = holds.remove(id);
            boolean endsFirstTime = endedSinceOpening != null && endedSinceOpening.add(id);
            if (hold != null) {
                freed.add(hold.account(), -hold.amount());
            } else if (endsFirstTime) {
                older = true;
            } else {
                missing.add(id);
            }
        }
        if (!missing.isEmpty()) {
            return Optional.of("hold " + missing.get(0) + " was never placed, or is already spent");
        }
        return older || freed.changes().equals(movement.only(Account.HELD).changes())
                ? Optional.empty()
                : Optional.of("its holds come to " + freed);
    }

    private Optional<String> settle(Transfer transfer) {
        boolean ofGame = transfer.kind() == Transfer.Kind.SETTLEMENT;
        String what = ofGame ? "game" : "tournament";
        UUID paid = ofGame ? transfer.game() : transfer.subject();
        if (paid == null) {
            return Optional.of("it settles no " + what);
        }
        Payout earlier = ofGame
                ? payouts.putIfAbsent(paid, Payout.of(transfer))
                : prizes.putIfAbsent(paid, Payout.ofPrizes(transfer));
        return earlier == null
                ? Optional.empty()
                : Optional.of("the %s was already paid out at position %d".formatted(what, earlier.position()));
    }
}
