package alfonso.ledger.reports;

import alfonso.ledger.books.PastBalances;
import alfonso.messages.access.Caller;
import alfonso.messages.money.Transfer;
import alfonso.platform.store.csv.Csv;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * What one transfer did to one player's money.
 *
 * @param amount the change in what is available
 * @param held the change in what is held
 * @param balance what was available after it
 * @param note for staff alone
 */
public record StatementLine(
        UUID transfer,
        Transfer.Kind kind,
        Instant at,
        String currency,
        long amount,
        long held,
        long balance,
        long heldBalance,
        @Nullable UUID game,
        @Nullable UUID subject,
        @Nullable String reference,
        @Nullable String note,
        @Nullable UUID corrects) {
    static final List<String> COLUMNS = List.of(
            "transfer",
            "at",
            "kind",
            "currency",
            "amount",
            "held",
            "balance",
            "heldBalance",
            "game",
            "subject",
            "reference",
            "note",
            "corrects");

    static StatementLine of(Transfer transfer, String player, PastBalances.Balance after, Caller reader) {
        return new StatementLine(
                transfer.id(),
                transfer.kind(),
                transfer.at(),
                transfer.currency(),
                transfer.change(player, Transfer.Account.AVAILABLE),
                transfer.change(player, Transfer.Account.HELD),
                after.available(),
                after.held(),
                transfer.game(),
                transfer.subject(),
                transfer.reference(),
                reader.isStaff() ? transfer.note() : null,
                transfer.corrects());
    }

    void addTo(Csv csv) {
        csv.row(
                transfer,
                at,
                kind,
                currency,
                amount,
                held,
                balance,
                heldBalance,
                game,
                subject,
                Csv.text(reference),
                Csv.text(note),
                corrects);
    }
}
