package alfonso.gamelog.event;

import alfonso.gamelog.crypto.Signatory;
import org.jspecify.annotations.Nullable;

/** An event's data that is a service's statement. */
public sealed interface Signed extends EventData, Statement
        permits DiceCommitted, DiceRolled, DiceRevealed, GameSettled {
    @Override
    default Signatory signatory() {
        return Signatory.DICE;
    }

    /** The notary's statement that this one carries. */
    default @Nullable Statement notary() {
        return null;
    }
}
