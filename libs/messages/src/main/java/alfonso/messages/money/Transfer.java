package alfonso.messages.money;

import com.fasterxml.jackson.annotation.JsonValue;
import java.math.BigInteger;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * One line of the journal: money moving between accounts, in one currency.
 *
 * @param position its place in the journal; positions rise, with gaps
 * @param amount all that moved: the sum of the positive entries
 * @param player whose money it is; absent for the house, and where it pays out a game or a tournament
 * @param game the game that a settlement pays out
 * @param subject the table, ticket or tournament that its holds are for
 * @param holds the holds that it places, releases or spends
 * @param reference the operator's own id for it, such as a payment provider's
 * @param note why staff made an adjustment
 * @param corrects the transfer that an adjustment puts right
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
        List<Entry> entries,
        @Nullable String reference,
        @Nullable String note,
        @Nullable UUID corrects) {

    public static final int MAX_REFERENCE = 128;

    public Transfer(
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
        this(id, position, kind, at, currency, amount, player, game, subject, holds, entries, null, null, null);
    }

    public Transfer describedBy(@Nullable String newReference, @Nullable String newNote, @Nullable UUID corrected) {
        return new Transfer(
                id,
                position,
                kind,
                at,
                currency,
                amount,
                player,
                game,
                subject,
                holds,
                entries,
                newReference,
                newNote,
                corrected);
    }

    /** Not a condition of being one, so that a read can show an auditor rows that were tampered with. */
    public boolean balances() {
        return !entries.isEmpty()
                && entries.stream()
                                .map(entry -> BigInteger.valueOf(entry.amount()))
                                .reduce(BigInteger.ZERO, BigInteger::add)
                                .signum()
                        == 0;
    }

    /** What it adds to one of a player's accounts. */
    public long change(String owner, Account account) {
        return entries.stream()
                .filter(entry -> entry.account() == account && owner.equals(entry.player()))
                .mapToLong(Entry::amount)
                .sum();
    }

    public Transfer movedTo(long newPosition) {
        return new Transfer(
                id,
                newPosition,
                kind,
                at,
                currency,
                amount,
                player,
                game,
                subject,
                holds,
                entries,
                reference,
                note,
                corrects);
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
        SETTLEMENT,
        /** A tournament's fees, paid out as prizes and rake. */
        PRIZES,
        /** A bonus or a correction, between a player and the outside. */
        ADJUSTMENT,
        RAKE_WITHDRAWAL;

        @JsonValue
        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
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
