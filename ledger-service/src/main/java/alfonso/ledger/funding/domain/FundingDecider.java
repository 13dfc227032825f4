package alfonso.ledger.funding.domain;

import alfonso.ledger.books.domain.AccountId;
import alfonso.ledger.books.domain.Books;
import alfonso.ledger.books.domain.JournalStamp;
import alfonso.ledger.books.domain.TransferDraft;
import alfonso.messages.LedgerEvent;
import alfonso.messages.LedgerEvent.TransferPosted;
import alfonso.messages.LedgerEvent.TransferRefused;
import alfonso.messages.access.IdempotencyClaim;
import alfonso.messages.money.Currency;
import alfonso.messages.money.Money;
import alfonso.messages.money.Transfer.Account;
import alfonso.messages.money.Transfer.Kind;
import alfonso.messages.problems.Problem;
import alfonso.messages.problems.ProblemCode;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Decides on money that comes in and goes out. With no {@code player}, it is the house's. */
public final class FundingDecider {

    /** The largest integer that every JSON reader keeps exact. */
    public static final long MAX_BALANCE = (1L << 53) - 1;

    private FundingDecider() {}

    public static LedgerEvent deposit(
            Books books,
            IdempotencyClaim claim,
            @Nullable String player,
            Currency currency,
            long amount,
            JournalStamp stamp) {
        Money money = new Money(currency.code(), amount);
        AccountId wallet = AccountId.wallet(player, money.currency());
        long owned = books.balance(wallet) + books.balance(AccountId.held(player, money.currency()));
        if (owned + money.amount() > MAX_BALANCE) {
            return new TransferRefused(
                    claim,
                    ProblemCode.LIMIT_REACHED
                            .because("this amount would take the balance past " + currency.format(MAX_BALANCE))
                            .over(currency.code(), amount, MAX_BALANCE));
        }
        TransferDraft draft = new TransferDraft(claim.id(), Kind.DEPOSIT, stamp, money.currency(), null, List.of());
        return new TransferPosted(claim, draft.move(player, outside(money), wallet, money.amount()));
    }

    public static LedgerEvent withdraw(
            Books books,
            IdempotencyClaim claim,
            @Nullable String player,
            Currency currency,
            long amount,
            JournalStamp stamp) {
        Optional<Problem> shortfall = books.shortfall("the amount", player, currency, amount);
        if (shortfall.isPresent()) {
            return new TransferRefused(claim, shortfall.get());
        }
        Money money = new Money(currency.code(), amount);
        AccountId wallet = AccountId.wallet(player, money.currency());
        TransferDraft draft = new TransferDraft(claim.id(), Kind.WITHDRAWAL, stamp, money.currency(), null, List.of());
        return new TransferPosted(claim, draft.move(player, wallet, outside(money), money.amount()));
    }

    private static AccountId outside(Money money) {
        return new AccountId(Account.OUTSIDE, null, money.currency());
    }
}
