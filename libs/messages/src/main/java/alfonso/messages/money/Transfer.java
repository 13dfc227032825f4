package alfonso.messages.money;

import java.math.BigInteger;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * One line of the journal: money moving between accounts, in one currency.
 *
 * @param position its place in the journal; positions rise, with gaps
 * @param amount all that moved: the sum of the positive entries
 * @param player whose money it is; absent for the house, and in a settlement
 * @param game the game that a settlement pays out
 * @param subject the table or ticket that a hold is for
 * @param holds the holds that it places, releases or spends
 */
public record Transfer(
        UUID id,
        long position,
        Kind kind,
        Instant at,
        String currency,
        long amount,
        @Nullable String player,
        @Nullable UUID game,
        @Nullable UUID subject,
        List<UUID> holds,
        List<Entry> entries) {

    /** Not a condition of being one, so that a read can show an auditor rows that were tampered with. */
    public boolean balances() {
        return !entries.isEmpty()
                && entries.stream()
                                .map(entry -> BigInteger.valueOf(entry.amount()))
                                .reduce(BigInteger.ZERO, BigInteger::add)
                                .signum()
                        == 0;
    }

    public Transfer movedTo(long newPosition) {
        return new Transfer(id, newPosition, kind, at, currency, amount, player, game, subject, holds, entries);
    }

    public void requireBalance() {
        if (!balances()) {
            throw new IllegalArgumentException("the entries of transfer " + id + " do not add up to 0");
        }
    }

    public enum Kind {
        DEPOSIT,
        WITHDRAWAL,
        HOLD,
        RELEASE,
        SETTLEMENT
    }

    public enum Account {
        /** The world beyond Alfonso: below zero by all that is inside. */
        OUTSIDE,
        AVAILABLE,
        /** Buy-ins, a player's or the house's. */
        HELD,
        HOUSE,
        RAKE
    }

    /** A change to one account: a player's, or with no {@code player} the operator's. */
    public record Entry(Account account, @Nullable String player, long amount) {}
}
