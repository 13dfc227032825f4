package alfonso.gamelog.signing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import alfonso.gamelog.fixtures.ScriptedGame;
import alfonso.gamelog.io.LogSource;
import alfonso.gamelog.json.LogJson;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class KeySetTest {

    private static final String KEYS = LogJson.write(ScriptedGame.KEYS);

    @Test
    void otherKindsOfKeyAndOtherMembersArePassedOver() throws IOException {
        String mixed =
                KEYS.replace("[", "[{\"kty\":\"RSA\",\"n\":\"AQAB\"},").replace("\"kid\"", "\"use\":\"sig\",\"kid\"");

        assertThat(read("\ufeff" + mixed + "\r\n")).isEqualTo(ScriptedGame.KEYS);
    }

    @Test
    void aBadSetSaysWhatIsWrong() {
        assertThatThrownBy(() -> read("")).hasMessage("not a JWK set: it must be one JSON object");
        assertThatThrownBy(() -> read(ScriptedGame.chess().commit().text()))
                .hasMessage("not a JWK set: it must be one JSON object");
        assertThatThrownBy(() -> read("[]")).hasMessage("not a JWK set: it has no list named \"keys\"");
        assertThatThrownBy(() -> read("{\"keys\":[]}")).hasMessageContaining("no Ed25519 key");
        assertThatThrownBy(() -> read(KEYS.substring(0, 30))).hasMessageStartingWith("cut short");
        assertThatThrownBy(() -> read(KEYS.replace("\"kid\"", "\"id\""))).hasMessage("keys[0].kid is missing");
        assertThatThrownBy(() -> read(KEYS.replace("\"x\":\"", "\"x\":\"AAAA")))
                .hasMessageStartingWith("keys[0]: x must be an Ed25519 public key");
        assertThatThrownBy(() -> read(" ".repeat(2_000_000))).hasMessageContaining("larger than 1 MiB");
    }

    private static KeySet read(String json) throws IOException {
        return KeySet.read(LogSource.of(json).open());
    }
}
