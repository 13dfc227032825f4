package alfonso.platform.store;

import alfonso.gamelog.signing.KeySet;
import alfonso.platform.config.SigningKeys;
import jakarta.enterprise.inject.Instance;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;

/** The public keys of a service that signs. */
@Path("/v1/keys")
public class KeysResource {

    private final Instance<SigningKeys> keys;

    KeysResource(Instance<SigningKeys> keys) {
        this.keys = keys;
    }

    @GET
    public KeySet published() {
        return new KeySet(
                keys.stream().flatMap(own -> own.published().keys().stream()).toList());
    }
}
