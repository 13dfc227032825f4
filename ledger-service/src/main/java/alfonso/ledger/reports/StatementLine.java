package alfonso.ledger.reports;

import alfonso.messages.money.Transfer;
import alfonso.messages.money.Transfer.Account;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * What one transfer did to one player's money.
 *
 * @param amount the change in what is available
 * @param held the change in what is held
 */
public record StatementLine(
        UUID transfer,
        Transfer.Kind kind,
        Instant at,
        String currency,
        long amount,
        long held,
        @Nullable UUID game,
        @Nullable UUID subject) {

    static StatementLine of(Transfer transfer, String player) {
        return new StatementLine(
                transfer.id(),
                transfer.kind(),
                transfer.at(),
                transfer.currency(),
                change(transfer, player, Account.AVAILABLE),
                change(transfer, player, Account.HELD),
                transfer.game(),
                transfer.subject());
    }

    private static long change(Transfer transfer, String player, Account account) {
        return transfer.entries().stream()
                .filter(entry -> entry.account() == account && player.equals(entry.player()))
                .mapToLong(Transfer.Entry::amount)
                .sum();
    }
}
