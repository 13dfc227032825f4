package alfonso.dice.rolls;

import alfonso.gamelog.signing.KeySet;
import alfonso.gamelog.signing.SigningKeys;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;

/** The public keys with which rolls are checked. */
@Path("/v1/keys")
public class KeysResource {

    private final SigningKeys keys;

    KeysResource(SigningKeys keys) {
        this.keys = keys;
    }

    @GET
    public KeySet published() {
        return keys.published();
    }
}
