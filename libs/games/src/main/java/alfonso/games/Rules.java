package alfonso.games;

import java.util.List;
import java.util.Optional;

/** One game of the catalogue: what a table of it needs, and how it begins. */
public interface Rules {

    /** The name that requests and logs use, such as {@code escaques}. */
    String id();

    /** Logs name this version, so a change to the rules is a new one. */
    default int version() {
        return 1;
    }

    String title();

    SeatRange seats();

    int buyInStakes();

    List<Option> options();

    /** Whether the dice decide everything, so that no player can outplay the house. */
    default boolean isPureChance() {
        return false;
    }

    /** The state before the first roll. {@link Setup} has checked both arguments. */
    GameState start(int seats, Options options);

    /** The moves from the opening position, for a game whose moves do not depend on dice. */
    default Optional<MoveTree> moveTree(Options options) {
        return Optional.empty();
    }
}
