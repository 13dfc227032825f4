package alfonso.rules.settings;

import alfonso.messages.access.PublicCurrencies;
import io.quarkus.runtime.Startup;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;

/** Reads the settings that are more than a value. A bad one stops the start. */
final class RulesBeans {

    @Startup(0)
    @Produces
    @Singleton
    PublicCurrencies publicCurrencies(RulesSettings settings) {
        return new PublicCurrencies(settings.publicCurrencies());
    }
}
