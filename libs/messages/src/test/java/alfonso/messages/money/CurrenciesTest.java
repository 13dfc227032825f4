package alfonso.messages.money;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import alfonso.messages.access.PublicCurrencies;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CurrenciesTest {

    private final Currencies currencies = new Currencies(Optional.of(List.of("EUR:2", " usd:2:500 ")));

    @Test
    void botsPlayForPlayMoneyAndUpToACap() {
        assertThat(currencies.require("MRV").botsPlayAt(1_000_000_000)).isTrue();
        assertThat(currencies.require("EUR").botsPlayAt(1)).isFalse();
        assertThat(currencies.require(" usd").botsPlayAt(500)).isTrue();
        assertThat(currencies.require("USD").botsPlayAt(501)).isFalse();
    }

    @Test
    void anUnknownCurrencyIsRefusedWithTheKnownOnes() {
        assertThatThrownBy(() -> currencies.require("GBP")).hasMessageEndingWith("MRV, EUR, USD");
    }

    @ParameterizedTest
    @ValueSource(strings = {"EUR", "EUR:two", "EUR:2:0", "MRV:2", "E:2", "EUR:19"})
    void aBadCurrencySettingStopsTheStart(String setting) {
        assertThatThrownBy(() -> new Currencies(Optional.of(List.of(setting))))
                .hasMessageStartingWith("ALFONSO_CURRENCIES");
    }

    @Test
    void aCurrencyTooFineToStakeIsRefusedWithTheReason() {
        assertThatThrownBy(() -> new Currencies(Optional.of(List.of("ETH:18"))))
                .hasMessageContainingAll("ALFONSO_CURRENCIES", "no stake could pass 0.000000001", "at most 9 decimals");
        assertThatThrownBy(() -> new Currencies(Optional.of(List.of("ETH:10"))))
                .hasMessageContaining("at most 9 decimals");
        assertThat(new Currencies(Optional.of(List.of("ETH:9"))).require("ETH").decimals())
                .isEqualTo(9);
    }

    @Test
    void publicCurrenciesAreCodesInEitherCase() {
        assertThat(new PublicCurrencies(Optional.of(List.of("mrv", " EUR "))).codes())
                .containsExactlyInAnyOrder("MRV", "EUR");
        assertThatThrownBy(() -> new PublicCurrencies(Optional.of(List.of("EUR:2"))))
                .hasMessageStartingWith("ALFONSO_PUBLIC_CURRENCIES");
    }
}
