package alfonso.platform.config;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import alfonso.gamelog.crypto.Seed;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SettingsTest {

    @ParameterizedTest
    @ValueSource(strings = {"lobby:8080", "lobby", "http://", "http://a b", "ftp://lobby"})
    void anAddressThatIsNoUrlIsNamed(String url) {
        assertThatThrownBy(() -> HttpUrls.ofSetting("ALFONSO_LOBBY_URL", url))
                .hasMessageStartingWith("ALFONSO_LOBBY_URL must be a URL");
    }

    @Test
    void aSecretFromAFileLosesItsLineBreakAndIsNeverShown() {
        Secret secret = Secret.of("KEY", "s".repeat(32) + "\r\n");

        assertThat(secret.matches("s".repeat(32))).isTrue();
        assertThat(secret.matches("s".repeat(31))).isFalse();
        assertThat(secret.toString()).doesNotContain("sss");
        assertThatThrownBy(() -> Secret.of("KEY", "hunter2")).hasMessage("KEY must have at least 32 characters");
        assertThatThrownBy(() -> Seed.ofSetting("KEY", "null")).hasMessage("KEY must be 64 lowercase hex characters");
    }
}
