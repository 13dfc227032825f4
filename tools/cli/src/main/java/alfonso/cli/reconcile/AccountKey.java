package alfonso.cli.reconcile;

import alfonso.messages.money.Transfer.Account;
import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** One account in one currency: a player's, or with no {@code player} the operator's. */
record AccountKey(Account account, @Nullable String player, String currency) {
    /** Where a player, or with no {@code player} the house, keeps money that is free to use. */
    static AccountKey wallet(@Nullable String player, String currency) {
        return new AccountKey(player == null ? Account.HOUSE : Account.AVAILABLE, player, currency);
    }

    static AccountKey held(@Nullable String player, String currency) {
        return new AccountKey(Account.HELD, player, currency);
    }

    static AccountKey outside(String currency) {
        return new AccountKey(Account.OUTSIDE, null, currency);
    }

    /** Such as {@code ana/available/EUR}, or {@code rake/EUR} for one of the operator's. */
    @JsonValue
    @Override
    public String toString() {
        return (player == null ? "" : player + "/") + account.name().toLowerCase(Locale.ROOT) + "/" + currency;
    }
}
