package alfonso.lobby.tournaments.domain;

import alfonso.lobby.terms.domain.Terms;
import alfonso.messages.money.Money;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * What never changes about a tournament. It is stored as JSON, so its members keep their names.
 *
 * @param game the terms of each of its games, which are for chips
 * @param prizes the shares of the pool by place, in basis points
 * @param rounds of a Swiss, where staff have chosen the number
 */
public record TournamentPlan(
        UUID id,
        String name,
        Format format,
        Terms game,
        int turnSeconds,
        boolean autoRoll,
        Money fee,
        int size,
        List<Integer> prizes,
        int rakeBps,
        @Nullable Integer rounds,
        @Nullable Instant startsAt) {

    public static final int MAX_SIZE = 256;
    public static final int MAX_ROUNDS = 20;
    public static final int WHOLE_POOL = 10_000;

    /** Even, so that a pot which is shared has no odd chip to decide a game by. */
    public static final int CHIPS_IN_STAKE = 10;

    public enum Format {
        KNOCKOUT,
        SWISS
    }

    /** By default as many as leave one entrant who has won them all. */
    public int roundsFor(int entrants) {
        return rounds != null ? rounds : Integer.SIZE - Integer.numberOfLeadingZeros(Math.max(1, entrants - 1));
    }
}
