package alfonso.gateway.settings;

import alfonso.platform.config.InRange;
import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;

/** What stands in front of the gateway. */
@ConfigMapping(prefix = "alfonso")
public interface ProxySettings {

    /** How many entries they add to X-Forwarded-For. */
    @InRange(min = 0)
    @WithDefault("0")
    int proxies();
}
