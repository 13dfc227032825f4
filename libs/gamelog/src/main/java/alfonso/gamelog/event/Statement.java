package alfonso.gamelog.event;

import alfonso.gamelog.crypto.Hash;
import alfonso.gamelog.crypto.Signatory;
import alfonso.gamelog.json.Canonical;
import alfonso.gamelog.json.LogJson;
import java.util.UUID;

/** What a key vouches for, and with it for the whole log up to {@link #after}. */
public interface Statement {
    String type();

    /** The hash of the event that this answers. */
    Hash after();

    /** The {@code kid} of the signing key. */
    String key();

    String sig();

    /** The only one whose keys may sign this type. */
    Signatory signatory();

    /** What {@link #sig} signs. */
    default byte[] signedBytes(UUID game) {
        return Canonical.signedBytes(game, type(), LogJson.MAPPER.valueToTree(this));
    }
}
