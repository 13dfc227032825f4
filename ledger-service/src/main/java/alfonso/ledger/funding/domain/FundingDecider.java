package alfonso.ledger.funding.domain;

import alfonso.ledger.books.domain.AccountId;
import alfonso.ledger.books.domain.Books;
import alfonso.ledger.books.domain.JournalStamp;
import alfonso.ledger.books.domain.TransferDraft;
import alfonso.messages.LedgerEvent;
import alfonso.messages.LedgerEvent.TransferPosted;
import alfonso.messages.LedgerEvent.TransferRefused;
import alfonso.messages.money.Currency;
import alfonso.messages.money.Limit;
import alfonso.messages.money.Transfer;
import alfonso.messages.money.Transfer.Kind;
import alfonso.messages.problems.Problem;
import alfonso.messages.problems.ProblemCode;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** Decides on money that comes in and goes out. */
public final class FundingDecider {
    /** The largest integer that every JSON reader keeps exact. */
    public static final long MAX_BALANCE = (1L << 53) - 1;

    private FundingDecider() {}

    public static LedgerEvent decide(Books books, Payment payment, JournalStamp stamp) {
        return (payment.comesIn() ? objectionToCredit(books, payment, stamp.at()) : objectionToDebit(books, payment))
                .<LedgerEvent>map(problem -> new TransferRefused(payment.claim(), problem))
                .orElseGet(() -> new TransferPosted(payment.claim(), transfer(payment, stamp)));
    }

    /** An adjustment is no deposit, so neither a limit nor an exclusion stops a mistake from being put right. */
    private static Optional<Problem> objectionToCredit(Books books, Payment payment, Instant now) {
        Currency currency = payment.currency();
        long owned =
                books.balance(payment.account()) + books.balance(AccountId.held(payment.player(), currency.code()));
        if (owned + payment.amount() > MAX_BALANCE) {
            return Optional.of(ProblemCode.LIMIT_REACHED
                    .because("this amount would take the balance past " + currency.format(MAX_BALANCE))
                    .over(currency.code(), payment.amount(), MAX_BALANCE));
        }
        return books.protections()
                .closureOf(payment.player())
                .or(() -> payment.kind() == Kind.DEPOSIT
                        ? books.protections()
                                .objection(payment.player(), Limit.Kind.DEPOSIT, currency, payment.amount(), now)
                        : Optional.empty());
    }

    private static Optional<Problem> objectionToDebit(Books books, Payment payment) {
        Currency currency = payment.currency();
        long amount = Math.abs(payment.amount());
        if (payment.kind() != Kind.RAKE_WITHDRAWAL) {
            return books.shortfall("the amount", payment.player(), currency, amount);
        }
        long rake = books.balance(payment.account());
        return rake >= amount
                ? Optional.empty()
                : Optional.of(new Problem(
                        ProblemCode.INSUFFICIENT_FUNDS,
                        "the amount is %s, and the rake comes to %s"
                                .formatted(currency.format(amount), currency.format(rake)),
                        new Problem.Amounts(currency.code(), amount, rake, null)));
    }

    private static Transfer transfer(Payment payment, JournalStamp stamp) {
        String currency = payment.currency().code();
        AccountId from = payment.comesIn() ? AccountId.outside(currency) : payment.account();
        AccountId to = payment.comesIn() ? payment.account() : AccountId.outside(currency);
        return new TransferDraft(payment.claim().id(), payment.kind(), stamp, currency, null, List.of())
                .move(payment.player(), from, to, Math.abs(payment.amount()))
                .describedBy(payment.reference(), payment.note(), payment.corrects());
    }
}
