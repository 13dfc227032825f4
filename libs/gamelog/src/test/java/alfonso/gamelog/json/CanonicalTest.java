package alfonso.gamelog.json;

import static org.assertj.core.api.Assertions.assertThat;

import alfonso.gamelog.crypto.Hash;
import alfonso.gamelog.event.Actor;
import alfonso.gamelog.event.Event;
import alfonso.gamelog.event.PlayerActed;
import alfonso.gamelog.fixtures.Vectors;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.erdtman.jcs.JsonCanonicalizer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The reference is the implementation that RFC 8785 names for Java. */
class CanonicalTest {

    private static final long MAX_INTEGER = (1L << 53) - 1;

    @Property(seed = "8785", tries = 300)
    void anyJsonThatALogMayHoldIsWrittenAsTheReferenceWritesIt(@ForAll("values") Object value) throws IOException {
        JsonNode tree = LogJson.MAPPER.valueToTree(List.of(value));

        assertThat(Canonical.bytes(tree)).isEqualTo(reference(tree));
    }

    @Test
    void soIsEveryCharacter() throws IOException {
        StringBuilder all = new StringBuilder();
        for (int point = 0; point < 0x11000; point++) {
            if (Character.getType(point) != Character.SURROGATE) {
                all.appendCodePoint(point);
            }
        }
        List<String> texts =
                List.of(all.appendCodePoint(Character.MAX_CODE_POINT).toString());

        assertThat(Canonical.bytes(LogJson.MAPPER.valueToTree(texts))).isEqualTo(reference(texts));
    }

    @Property(seed = "8785", tries = 100)
    void anEventWithAnyTextIsSealedWithTheHashOfItsLine(@ForAll("texts") String text) throws IOException {
        Event event = Event.sealed(new UUID(1, 2), 3, Instant.EPOCH, new PlayerActed(0, text, Actor.BOT), Hash.ZERO);
        ObjectNode line = (ObjectNode) Vectors.tree(event.toJson());
        line.remove("hash");

        assertThat(event.hash()).isEqualTo(Hash.of(reference(line)));
        assertThat(Event.parse(event.toJson())).isEqualTo(event).hasSameHashCodeAs(event);
    }

    @ParameterizedTest
    @MethodSource("alfonso.gamelog.fixtures.Vectors#validLogs")
    void everyTypeOfEventIsSealedAsTheVectorsAre(String log) {
        for (String line : Vectors.log(log)) {
            Event event = Event.parse(line);

            assertThat(Event.sealed(event.game(), event.seq(), event.at(), event.data(), event.prev()))
                    .isEqualTo(event);
        }
    }

    @Provide
    Arbitrary<String> texts() {
        Arbitrary<Integer> points = Arbitraries.oneOf(
                Arbitraries.integers().between(0, 0xff),
                Arbitraries.of(0x22, 0x2f, 0x5c, 0x7f, 0x2028, 0x2029, 0xd7ff, 0xe000, 0xfeff, 0xffff),
                Arbitraries.integers().between(0x10000, Character.MAX_CODE_POINT));
        return points.array(int[].class).ofMaxSize(12).map(array -> new String(array, 0, array.length));
    }

    @Provide
    Arbitrary<Object> values() {
        Arbitrary<Object> leaves = Arbitraries.oneOf(
                texts(), Arbitraries.longs().between(-MAX_INTEGER, MAX_INTEGER), Arbitraries.of(true, false));
        Arbitrary<String> names = Arbitraries.strings().ascii().ofMaxLength(3);
        return Arbitraries.recursive(
                () -> leaves,
                inner -> Arbitraries.oneOf(
                        leaves,
                        inner.list().ofMaxSize(4),
                        Arbitraries.maps(names, inner).ofMaxSize(6)),
                3);
    }

    private static byte[] reference(Object value) throws IOException {
        return new JsonCanonicalizer(LogJson.write(value)).getEncodedUTF8();
    }
}
