package alfonso.gamelog.dice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import alfonso.gamelog.crypto.Hash;
import alfonso.gamelog.crypto.Seed;
import alfonso.gamelog.event.SeedRevealed;
import alfonso.gamelog.fixtures.Vectors;
import alfonso.gamelog.json.LogJson;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class DiceTest {

    private static final UUID GAME = UUID.fromString("5f0c1a52-8d3e-4b7a-9c41-2e6f7a8b9c0d");
    private static final Seed SECRET = new Seed("ab".repeat(32));

    record Vector(
            Seed serverSeed,
            Hash commitment,
            UUID game,
            List<String> seeds,
            Hash mix,
            long index,
            List<Integer> sides,
            List<Integer> values) {}

    static List<String> vectors() {
        return Vectors.lines("dice.jsonl");
    }

    @ParameterizedTest(name = "line {index}")
    @MethodSource("vectors")
    void seedsGiveTheKnownCommitmentMixAndValues(String line) throws IOException {
        Vector vector = LogJson.MAPPER.readValue(line, Vector.class);
        List<Optional<Seed>> seeds = vector.seeds().stream()
                .map(seed -> Optional.of(seed).filter(text -> !text.isEmpty()).map(Seed::new))
                .toList();

        assertThat(vector.serverSeed().commitment()).isEqualTo(vector.commitment());
        assertThat(Dice.mix(seeds)).isEqualTo(vector.mix());
        assertThat(Dice.roll(vector.serverSeed(), vector.game(), vector.mix(), vector.index(), vector.sides()))
                .isEqualTo(vector.values());
    }

    @ParameterizedTest
    @ValueSource(ints = {0, -1, 257})
    void aDieThatOneByteCannotServeIsRefused(int sides) {
        assertThatThrownBy(() -> Dice.roll(SECRET, GAME, Hash.ZERO, 0, List.of(sides)))
                .hasMessageContaining("1 to 256 sides");
    }

    /** Running games depend on this derivation. The value is from {@code openssl dgst -sha256 -hmac}. */
    @Test
    void theServerSeedIsAnHmacOfTheGameUnderTheMasterSecret() {
        assertThat(Dice.serverSeed(SECRET, GAME).hex())
                .isEqualTo("e087221c4fe0639dea1d27a656a98e423184e828a6340bf742c2539f83c18832");
    }

    @Test
    void aSeedShowsNeitherInTextNorInAnError() {
        assertThat(new SeedRevealed(0, SECRET).toString()).doesNotContain("abab");
        assertThatThrownBy(() -> new Seed(SECRET.hex() + "a")).hasMessage("a seed must be 64 lowercase hex characters");
    }
}
