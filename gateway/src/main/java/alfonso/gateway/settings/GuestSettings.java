package alfonso.gateway.settings;

import alfonso.platform.config.InRange;
import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;

/** Players whom anyone may make. */
@ConfigMapping(prefix = "alfonso.guests")
public interface GuestSettings {

    @WithDefault("false")
    boolean enabled();

    @InRange(min = 1, max = 1_000_000_000_000L)
    @WithDefault("10000")
    long funds();
}
