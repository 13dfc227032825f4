package alfonso.ledger.books.domain;

import alfonso.messages.money.Transfer;
import alfonso.messages.money.Transfer.Entry;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A transfer that has all but its entries. */
public record TransferDraft(
        UUID id,
        Transfer.Kind kind,
        JournalStamp stamp,
        String currency,
        @Nullable UUID subject,
        List<UUID> holds) {

    /** One owner's money going from one account to another. */
    public Transfer move(@Nullable String player, AccountId from, AccountId to, long amount) {
        List<Entry> entries = List.of(from.plus(-amount), to.plus(amount));
        return new Transfer(
                id, stamp.position(), kind, stamp.at(), currency, amount, player, null, subject, holds, entries);
    }

    /** With no {@code game}, it is the subject that is paid out. */
    public Transfer payOut(@Nullable UUID game, long pot, List<Entry> entries) {
        List<Entry> moving =
                entries.stream().filter(entry -> entry.amount() != 0).toList();
        return new Transfer(id, stamp.position(), kind, stamp.at(), currency, pot, null, game, subject, holds, moving);
    }
}
