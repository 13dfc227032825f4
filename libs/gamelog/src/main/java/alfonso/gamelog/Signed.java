package alfonso.gamelog;

import java.util.UUID;

/** Data that a service vouches for, and with it for the whole log up to {@link #after}. */
public sealed interface Signed extends EventData permits DiceCommitted, DiceRolled, DiceRevealed, GameSettled {

    /** The hash of the event that this one answers. */
    Hash after();

    /** The {@code kid} of the signing key. */
    String key();

    String sig();

    /** What {@link #sig} signs. */
    default byte[] signedBytes(UUID game) {
        return Canonical.signedBytes(game, type(), LogJson.MAPPER.valueToTree(this));
    }

    /** The only service whose keys may sign this type. */
    default Signatory signatory() {
        return Signatory.DICE;
    }
}
