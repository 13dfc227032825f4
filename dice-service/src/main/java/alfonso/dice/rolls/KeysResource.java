package alfonso.dice.rolls;

import alfonso.dice.notary.NotaryClient;
import alfonso.gamelog.signing.KeySet;
import alfonso.gamelog.signing.SigningKeys;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import java.util.stream.Stream;

/** The public keys with which rolls are checked. */
@Path("/v1/keys")
public class KeysResource {

    private final SigningKeys keys;
    private final NotaryClient notary;

    KeysResource(SigningKeys keys, NotaryClient notary) {
        this.keys = keys;
        this.notary = notary;
    }

    @GET
    public KeySet published() {
        return new KeySet(Stream.concat(keys.published().keys().stream(), notary.keys().stream())
                .toList());
    }
}
