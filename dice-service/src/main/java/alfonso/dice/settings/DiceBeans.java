package alfonso.dice.settings;

import alfonso.gamelog.crypto.Signatory;
import alfonso.gamelog.signing.SigningKeys;
import io.quarkus.runtime.Startup;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;

/** Reads the settings that are more than a value. A bad one stops the start. */
final class DiceBeans {

    @Startup(0)
    @Produces
    @Singleton
    SigningKeys keys(DiceSettings settings) {
        return SigningKeys.of(Signatory.DICE, settings.signingKey(), settings.publishedKeys());
    }
}
