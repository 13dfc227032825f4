package alfonso.gateway;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CorsTest {

    @ParameterizedTest
    @CsvSource({
        "capacitor://localhost,      capacitor://localhost",
        "https://Play.Example/,      https://play.example",
        "https://play.example:443,   https://play.example",
        "http://localhost:80,        http://localhost",
        "http://localhost:5173,      http://localhost:5173",
        "http://[::1]:5173,          http://[::1]:5173",
        "https://añejo.example,      https://xn--aejo-gqa.example"
    })
    void anOriginMatchesAsABrowserWritesIt(String setting, String origin) {
        Cors cors = new Cors(() -> Optional.of(List.of(setting)));

        assertThat(cors.allows(origin)).isTrue();
        assertThat(cors.allows(origin + "1")).isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {"play.example", "https://play.example/app", "https://*.example", "null"})
    void whatNoBrowserSendsStopsTheStart(String setting) {
        assertThatThrownBy(() -> new Cors(() -> Optional.of(List.of(setting))))
                .hasMessageContainingAll("ALFONSO_CORS_ORIGINS", setting);
    }
}
