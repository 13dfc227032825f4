package alfonso.ledger.settlement;

import alfonso.gamelog.crypto.Signatory;
import alfonso.platform.config.SigningKeys;
import io.quarkus.runtime.Startup;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import org.eclipse.microprofile.config.Config;

/** The key that signs settlements. No other service has it. */
final class LedgerKeys {

    @Startup(0)
    @Produces
    @Singleton
    SigningKeys keys(Config config) {
        return SigningKeys.of(Signatory.LEDGER, config);
    }
}
