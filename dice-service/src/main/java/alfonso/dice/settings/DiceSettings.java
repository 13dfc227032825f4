package alfonso.dice.settings;

import io.smallrye.config.ConfigMapping;
import java.util.List;
import java.util.Optional;

/** The dice service's settings. No other service has its secrets. */
@ConfigMapping(prefix = "alfonso")
public interface DiceSettings {

    List<String> masterSecrets();

    String signingKey();

    Optional<String> publishedKeys();

    Optional<String> notaryUrl();

    Optional<String> notaryToken();

    Optional<String> notaryKeys();
}
