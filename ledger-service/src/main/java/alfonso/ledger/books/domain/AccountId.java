package alfonso.ledger.books.domain;

import alfonso.messages.money.Money;
import alfonso.messages.money.Transfer.Account;
import alfonso.messages.money.Transfer.Entry;
import org.jspecify.annotations.Nullable;

/** One account in one currency: a player's, or with no {@code player} the operator's. */
public record AccountId(Account account, @Nullable String player, String currency) {

    /** Where a player, or with no {@code player} the house, keeps money that is free to use. */
    public static AccountId wallet(@Nullable String player, String currency) {
        return new AccountId(player == null ? Account.HOUSE : Account.AVAILABLE, player, currency);
    }

    public static AccountId held(@Nullable String player, String currency) {
        return new AccountId(Account.HELD, player, currency);
    }

    public static AccountId outside(String currency) {
        return new AccountId(Account.OUTSIDE, null, currency);
    }

    /** Settlements only add to it, so they need not lock it. A withdrawal does. */
    public static AccountId rake(String currency) {
        return new AccountId(Account.RAKE, null, currency);
    }

    public static AccountId of(Entry entry, String currency) {
        return new AccountId(entry.account(), entry.player(), currency);
    }

    /** Whether it must never fall below zero. Only such accounts are locked and read before a decision. */
    public boolean isGuarded() {
        return player != null || (account == Account.HOUSE && !currency.equals(Money.PLAY_CURRENCY));
    }

    public Entry plus(long amount) {
        return new Entry(account, player, amount);
    }
}
