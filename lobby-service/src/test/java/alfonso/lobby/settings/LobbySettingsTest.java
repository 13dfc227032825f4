package alfonso.lobby.settings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import alfonso.platform.config.VariableNames;
import io.smallrye.config.EnvConfigSource;
import io.smallrye.config.SmallRyeConfigBuilder;
import io.smallrye.config.validator.BeanValidationConfigValidator;
import jakarta.validation.Validation;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LobbySettingsTest {

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ALFONSO_RAKE_BPS             | 10001  | from 0 to 10000
            ALFONSO_RAKE_BPS             | -1     | from 0 to 10000
            ALFONSO_LIMITS_OPEN_SEATS    | 0      | from 1 to 10000
            ALFONSO_LIMITS_RUNNING_GAMES | 0      | from 1 to 10000
            ALFONSO_LOBBY_TABLE_SECONDS  | 0      | from 1 to 604800
            ALFONSO_LOBBY_TICKET_SECONDS | 604801 | from 1 to 604800
            """)
    void aSettingOutOfRangeIsNamed(String variable, String value, String bounds) {
        assertThatThrownBy(() -> read(Map.of(variable, value)))
                .hasMessageContaining(variable + " must be " + bounds + ", not " + value);
    }

    @Test
    void anEmptyListOfPublicCurrenciesIsNoneAndNotTheDefault() {
        assertThat(read(Map.of()).publicCurrencies()).contains(List.of("MRV"));
        assertThat(read(Map.of("ALFONSO_PUBLIC_CURRENCIES", "")).publicCurrencies())
                .isEmpty();
    }

    private static LobbySettings read(Map<String, String> environment) {
        BeanValidationConfigValidator validator = Validation.buildDefaultValidatorFactory()::getValidator;
        return new SmallRyeConfigBuilder()
                .withSources(new EnvConfigSource(environment, EnvConfigSource.ORDINAL))
                .withValidator(validator)
                .withCustomizers(new VariableNames())
                .withMapping(LobbySettings.class)
                .build()
                .getConfigMapping(LobbySettings.class);
    }
}
