package alfonso.games;

import java.util.List;
import java.util.OptionalInt;

/** A game in progress, as an immutable value: what it waits for, and how an input changes it. */
public interface GameState {

    Awaiting awaiting();

    /**
     * Plays an action, given in its usual form: lower case, no spaces. Called only while the game awaits an action,
     * but for any seat, since some actions may be played out of turn.
     */
    Result<Step, Illegal> act(int seat, String action);

    /** Applies the roll that the game awaits; each value is within its die. */
    Step roll(List<Integer> values);

    /** The stakes that each seat holds. They always add up to the buy-ins, and at the end they are the payouts. */
    List<Integer> stakes();

    View view();

    /** What the clock plays for the awaited seat once its time is up. */
    default String clockAction() {
        return Actions.ROLL;
    }

    /** Plays {@link #clockAction} for the awaited seat. A game may treat it otherwise than the seat's own choice. */
    default Result<Step, Illegal> timeOut(int seat) {
        return act(seat, clockAction());
    }

    /** What a house bot plays for the awaited seat. The work is bounded, and a seed always gives the same choice. */
    default String botAction(long seed) {
        return Actions.ROLL;
    }

    /** The seat whose offer of a draw stands. */
    default OptionalInt drawOffer() {
        return OptionalInt.empty();
    }

    /** The part that a seat plays, once the opening rolls have settled it. */
    default Role role(int seat) {
        return Role.ofSeat(seat);
    }
}
