package alfonso.gateway.settings;

import alfonso.platform.config.InRange;
import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;

/** Each limit is counted by each gateway for itself. */
@ConfigMapping(prefix = "alfonso.limits")
public interface LimitSettings {

    /** For one player. */
    @InRange(min = 1)
    @WithDefault("50")
    int callsPerSecond();

    /** For one address, behind which there may be several people. */
    @InRange(min = 1)
    @WithDefault("100")
    int anonymousCallsPerSecond();

    /** For one player, or one anonymous address. */
    @InRange(min = 1)
    @WithDefault("20")
    int streams();

    @InRange(min = 1)
    @WithDefault("5000")
    int streamsInAll();

    /** For one address. */
    @InRange(min = 1)
    @WithDefault("30")
    int guestsPerHour();

    /** Moves may take all of these, and each lower priority a share. Staff have as many of their own. */
    @InRange(min = 1)
    @WithDefault("2048")
    int callsInFlight();
}
