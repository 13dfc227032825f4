package alfonso.gamelog.event;

import java.util.Collections;
import java.util.List;

/** The result. {@code payouts} are in minor units, by seat, before rake. */
public record GameEnded(String reason, List<Integer> winners, List<Long> payouts) implements EventData {

    public static final String TYPE = "game.ended";

    /** The operator stopped the game. */
    public static final String VOID = "void";

    /** A player's seed did not come in time. */
    public static final String UNREVEALED = "unrevealed";

    public GameEnded {
        winners = List.copyOf(winners);
        payouts = List.copyOf(payouts);
    }

    /** Nobody wins, and each seat gets its buy-in back. */
    public static GameEnded refund(String reason, GameCreated terms) {
        return new GameEnded(
                reason, List.of(), Collections.nCopies(terms.seats().size(), terms.buyIn()));
    }

    @Override
    public String type() {
        return TYPE;
    }

    /** Whether the ending came from outside the rules. */
    public boolean cancelled() {
        return reason.equals(VOID) || reason.equals(UNREVEALED);
    }
}
