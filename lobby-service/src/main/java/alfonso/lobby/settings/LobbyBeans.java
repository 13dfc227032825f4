package alfonso.lobby.settings;

import alfonso.messages.access.PublicCurrencies;
import alfonso.messages.money.Currencies;
import alfonso.messages.money.Currency;
import io.quarkus.runtime.Startup;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;

/** Reads the settings that are more than a value. A bad one stops the start. */
final class LobbyBeans {

    @Startup(0)
    @Produces
    @Singleton
    Currencies currencies(LobbySettings settings) {
        return new Currencies(settings.currencies());
    }

    @Startup(0)
    @Produces
    @Singleton
    PublicCurrencies publicCurrencies(LobbySettings settings, Currencies currencies) {
        var publicCurrencies = new PublicCurrencies(settings.publicCurrencies());
        for (String code : publicCurrencies.codes()) {
            if (currencies.all().stream().map(Currency::code).noneMatch(code::equals)) {
                throw new IllegalArgumentException(
                        "ALFONSO_PUBLIC_CURRENCIES: " + code + " is not in ALFONSO_CURRENCIES");
            }
        }
        return publicCurrencies;
    }
}
