package alfonso.gateway.settings;

import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;
import java.util.Optional;

/** The operator's OpenID Connect provider. */
@ConfigMapping(prefix = "alfonso.oidc")
public interface OidcSettings {

    /** Absent where there is none. */
    Optional<String> issuer();

    Optional<String> audience();

    @WithDefault("sub")
    String playerClaim();
}
