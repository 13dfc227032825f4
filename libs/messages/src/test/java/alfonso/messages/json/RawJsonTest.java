package alfonso.messages.json;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import alfonso.messages.LogSlice;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RawJsonTest {

    /** Jackson reads a long text through a buffer, and the larger of these cross its end many times. */
    @ParameterizedTest
    @ValueSource(ints = {0, 1, 200, 5000})
    void aStretchComesBackAsItWasWritten(int events) {
        List<RawJson> lines = IntStream.range(0, events)
                .mapToObj(seq -> RawJson.of(Map.of("data", List.of(seq, Map.of("text", "}\"ñ🎲\n".repeat(seq % 7))))))
                .toList();
        var slice = new LogSlice(0, lines, events, false, RawJson.of(Map.of()));

        assertThat(Json.read(Json.write(slice), LogSlice.class)).isEqualTo(slice);
    }

    @Test
    void itStaysOnOneLine() {
        assertThat(Json.read(" {\"a\":\r\n1} ", RawJson.class).text()).isEqualTo("{\"a\":  1}");
    }

    @ParameterizedTest
    @ValueSource(strings = {"7", "\"text\"", "{\"a\":", "{\"a\":nothing}"})
    void anythingButAWholeObjectIsRefused(String json) {
        assertThatIllegalArgumentException().isThrownBy(() -> Json.read(json, RawJson.class));
    }
}
