package alfonso.dice.rolls;

import alfonso.dice.rolls.domain.DiceDecider;
import alfonso.dice.rolls.domain.MasterSecrets;
import alfonso.gamelog.crypto.Signatory;
import alfonso.platform.config.Secret;
import alfonso.platform.config.SigningKeys;
import io.quarkus.runtime.Startup;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import org.eclipse.microprofile.config.Config;

/** The master secrets, and the key that signs rolls. No other service has them. */
final class DiceKeys {

    @Produces
    @Singleton
    SigningKeys keys(Config config) {
        return SigningKeys.of(Signatory.DICE, config);
    }

    @Startup(0)
    @Produces
    @Singleton
    DiceDecider decider(Config config, SigningKeys keys) {
        MasterSecrets masters = new MasterSecrets(config.getValues("alfonso.master-secrets", String.class).stream()
                .map(secret -> Secret.seed("each of ALFONSO_MASTER_SECRETS", secret))
                .toList());
        return new DiceDecider(masters, keys.signer());
    }
}
