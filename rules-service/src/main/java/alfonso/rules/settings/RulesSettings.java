package alfonso.rules.settings;

import alfonso.platform.config.InRange;
import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;
import java.util.List;
import java.util.Optional;

/** The rules service's settings. */
@ConfigMapping(prefix = "alfonso")
public interface RulesSettings {

    @WithDefault("MRV")
    Optional<List<String>> publicCurrencies();

    /** Required: {@code TrustedKeys} says how to find them. */
    Optional<String> diceKeys();

    Optional<String> ledgerKeys();

    String registerKey();

    Optional<String> registerOrigin();

    Optional<List<String>> registerWitnesses();

    @InRange(min = 0)
    @WithDefault("20000")
    int cachedGames();
}
