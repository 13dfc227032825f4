package alfonso.messages;

import alfonso.gamelog.event.DiceCommitted;
import alfonso.gamelog.event.DiceRevealed;
import alfonso.gamelog.event.DiceRolled;
import alfonso.gamelog.event.Signed;
import java.util.UUID;

/** A signed statement of the dice service, on its way into a game's log. */
public sealed interface DiceEvent extends Message {

    UUID game();

    Signed data();

    @Override
    default UUID key() {
        return game();
    }

    record Committed(UUID game, DiceCommitted data) implements DiceEvent {}

    record Rolled(UUID game, DiceRolled data) implements DiceEvent {}

    record Revealed(UUID game, DiceRevealed data) implements DiceEvent {}
}
