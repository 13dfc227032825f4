package alfonso.cli.reconcile;

import alfonso.gamelog.crypto.Hash;
import alfonso.gamelog.event.GameCreated;
import alfonso.gamelog.event.GameEnded;
import alfonso.gamelog.event.SeatEntry;
import alfonso.gamelog.event.Settlement;
import alfonso.gamelog.json.LogJson;
import alfonso.messages.money.Transfer;
import alfonso.messages.money.Transfer.Account;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;

/** The net change to each of some accounts. */
final class Movement {
    private final Map<AccountKey, Long> changes = new HashMap<>();

    static Movement of(Transfer transfer) {
        Movement movement = new Movement();
        transfer.entries()
                .forEach(entry -> movement.add(
                        new AccountKey(entry.account(), entry.player(), transfer.currency()), entry.amount()));
        return movement;
    }

    static Movement between(AccountKey from, AccountKey to, long amount) {
        return new Movement().add(from, -amount).add(to, amount);
    }

    /** What the ledger owes for a game. A bot's seat is the house's. */
    static Movement settling(GameCreated terms, GameEnded result) {
        Settlement settlement = Settlement.of(terms.buyIn(), terms.rakeBps(), result.payouts());
        Movement movement = new Movement().add(new AccountKey(Account.RAKE, null, terms.currency()), settlement.rake());
        for (int at = 0; at < terms.seats().size(); at++) {
            SeatEntry seat = terms.seats().get(at);
            String owner = seat.isBot() ? null : seat.player();
            movement.add(AccountKey.held(owner, terms.currency()), -terms.buyIn())
                    .add(
                            AccountKey.wallet(owner, terms.currency()),
                            settlement.paid().get(at));
        }
        return movement;
    }

    Movement add(AccountKey purse, long amount) {
        changes.merge(purse, amount, Long::sum);
        changes.remove(purse, 0L);
        return this;
    }

    Map<AccountKey, Long> changes() {
        return changes;
    }

    Movement only(Account account) {
        Movement part = new Movement();
        changes.forEach((purse, amount) -> part.add(purse, purse.account() == account ? amount : 0));
        return part;
    }

    /** Stands for this movement out of these holds, so that a settlement need not stay in memory. */
    Hash fingerprint(List<UUID> holds) {
        return Hash.of(LogJson.write(List.of(parts(), holds.stream().sorted().toList())));
    }

    @Override
    public String toString() {
        return changes.isEmpty() ? "nothing" : String.join(", ", parts());
    }

    private List<String> parts() {
        return changes.entrySet().stream()
                .map(change -> String.format(Locale.ROOT, "%s %+d", change.getKey(), change.getValue()))
                .sorted()
                .toList();
    }
}
