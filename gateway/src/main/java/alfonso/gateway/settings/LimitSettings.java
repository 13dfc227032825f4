package alfonso.gateway.settings;

import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;
import jakarta.validation.constraints.Positive;

/** Each limit is counted by each gateway for itself. */
@ConfigMapping(prefix = "alfonso.limits")
public interface LimitSettings {

    /** For one player. */
    @Positive
    @WithDefault("50")
    int callsPerSecond();

    /** For one address, behind which there may be several people. */
    @Positive
    @WithDefault("100")
    int anonymousCallsPerSecond();

    /** For one player, or one anonymous address. */
    @Positive
    @WithDefault("20")
    int streams();

    @Positive
    @WithDefault("5000")
    int streamsInAll();

    /** For one address. */
    @Positive
    @WithDefault("30")
    int guestsPerHour();

    /** Moves may take all of these, and each lower {@code Priority} a share. Staff have as many of their own. */
    @Positive
    @WithDefault("2048")
    int callsInFlight();
}
