package alfonso.gateway.settings;

import alfonso.platform.config.InRange;
import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;

/** The staff's keys, and the gateway's own tokens. */
@ConfigMapping(prefix = "alfonso")
public interface AuthSettings {

    String operatorKey();

    String auditorKey();

    String tokenSecret();

    @InRange(min = 1)
    @WithDefault("86400")
    int tokenSeconds();
}
