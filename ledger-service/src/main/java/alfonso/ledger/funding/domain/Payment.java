package alfonso.ledger.funding.domain;

import alfonso.ledger.books.domain.AccountId;
import alfonso.messages.access.IdempotencyClaim;
import alfonso.messages.money.Currency;
import alfonso.messages.money.Transfer;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Money that staff want moved across the border of the books. With no {@code player}, it is the house's or the rake.
 *
 * @param amount below zero only in an adjustment that takes money away
 */
public record Payment(
        IdempotencyClaim claim,
        Transfer.Kind kind,
        @Nullable String player,
        Currency currency,
        long amount,
        @Nullable String reference,
        @Nullable String note,
        @Nullable UUID corrects) {
    public AccountId account() {
        return kind == Transfer.Kind.RAKE_WITHDRAWAL
                ? AccountId.rake(currency.code())
                : AccountId.wallet(player, currency.code());
    }

    boolean comesIn() {
        return kind == Transfer.Kind.DEPOSIT || (kind == Transfer.Kind.ADJUSTMENT && amount > 0);
    }
}
