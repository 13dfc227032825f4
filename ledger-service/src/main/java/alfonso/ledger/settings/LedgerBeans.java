package alfonso.ledger.settings;

import alfonso.gamelog.crypto.Signatory;
import alfonso.gamelog.signing.SigningKeys;
import alfonso.messages.money.Currencies;
import io.quarkus.runtime.Startup;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;

/** Reads the settings that are more than a value. A bad one stops the start. */
final class LedgerBeans {

    @Startup(0)
    @Produces
    @Singleton
    Currencies currencies(LedgerSettings settings) {
        return new Currencies(settings.currencies());
    }

    @Startup(0)
    @Produces
    @Singleton
    SigningKeys keys(LedgerSettings settings) {
        return SigningKeys.of(Signatory.LEDGER, settings.signingKey(), settings.publishedKeys());
    }
}
