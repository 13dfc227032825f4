package alfonso.backoffice.settings;

import alfonso.messages.money.Currencies;
import io.quarkus.runtime.Startup;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;

/** Reads the settings that are more than a value. A bad one stops the start. */
final class BackofficeBeans {
    @Startup(0)
    @Produces
    @Singleton
    Currencies currencies(BackofficeSettings settings) {
        return new Currencies(settings.currencies());
    }
}
