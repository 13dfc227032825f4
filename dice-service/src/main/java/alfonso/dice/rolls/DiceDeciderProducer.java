package alfonso.dice.rolls;

import alfonso.dice.rolls.domain.DiceDecider;
import alfonso.dice.rolls.domain.MasterSecrets;
import alfonso.dice.settings.DiceSettings;
import alfonso.gamelog.crypto.Seed;
import alfonso.gamelog.signing.SigningKeys;
import io.quarkus.runtime.Startup;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;

/** Hands the decider the secrets that only it uses. */
final class DiceDeciderProducer {

    @Startup(0)
    @Produces
    @Singleton
    DiceDecider decider(DiceSettings settings, SigningKeys keys) {
        MasterSecrets masters = new MasterSecrets(settings.masterSecrets().stream()
                .map(secret -> Seed.ofSetting("each of ALFONSO_MASTER_SECRETS", secret))
                .toList());
        return new DiceDecider(masters, keys.signer(), settings.notaryUrl().isPresent());
    }
}
