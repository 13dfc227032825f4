package alfonso.platform.config;

import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;

/** What every service is told. */
@ConfigMapping(prefix = "alfonso")
public interface PlatformSettings {

    String serviceToken();

    /** The default is well past the minute for which a call to an absent broker may hold up a poll. */
    @InRange(min = 1)
    @WithDefault("180")
    int stallSeconds();
}
