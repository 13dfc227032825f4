package alfonso.gamelog.event;

import alfonso.gamelog.crypto.Hash;
import alfonso.gamelog.crypto.Signatory;
import alfonso.gamelog.json.Canonical;
import alfonso.gamelog.json.LogJson;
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
