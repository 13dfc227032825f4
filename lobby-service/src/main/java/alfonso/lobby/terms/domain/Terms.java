package alfonso.lobby.terms.domain;

import alfonso.games.Options;
import alfonso.games.Rules;
import alfonso.games.Setup;
import alfonso.games.catalogue.Catalogue;
import alfonso.messages.Ids;
import alfonso.messages.json.Json;
import alfonso.messages.money.Money;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** What is played, and for how much. */
public record Terms(
        String rules, int rulesVersion, Options options, int size, String currency, long stake, int rakeBps) {

    /** Stored tickets carry the hash of this, so its form is fixed. Version 1 and a clock of 30 seconds are left out. */
    private record PoolKey(
            String rules,
            @Nullable Integer rulesVersion,
            Options options,
            int size,
            String currency,
            long stake,
            int rakeBps,
            @Nullable Integer turnSeconds) {}

    public static Terms of(Setup setup, String currency, long stake, int rakeBps) {
        Rules rules = setup.rules();
        return new Terms(rules.id(), rules.version(), setup.options(), setup.seats(), currency, stake, rakeBps);
    }

    public Setup setup() {
        return new Setup(Catalogue.find(rules, rulesVersion).orElseThrow(), size, options);
    }

    public Money buyIn() {
        return new Money(currency, stake * setup().rules().buyInStakes());
    }

    /** The same for all tickets that may meet. */
    public UUID pool(int turnSeconds) {
        Integer clock = turnSeconds == 30 ? null : turnSeconds;
        Integer version = rulesVersion == 1 ? null : rulesVersion;
        return Ids.derive(
                "pool", Json.write(new PoolKey(rules, version, options, size, currency, stake, rakeBps, clock)));
    }
}
