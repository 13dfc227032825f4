package alfonso.gamelog.event;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import alfonso.gamelog.crypto.Jwk;
import alfonso.gamelog.crypto.Signatory;
import alfonso.gamelog.fixtures.Vectors;
import alfonso.gamelog.json.BadEventException;
import alfonso.gamelog.json.LogJson;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class EventJsonTest {

    private static final ObjectMapper OTHER = new ObjectMapper().registerModule(LogJson.module());

    record Message(List<Event> events, Instant sent) {}

    @ParameterizedTest
    @MethodSource("alfonso.gamelog.fixtures.Vectors#validLogs")
    void anEventIsWrittenAsItWasRead(String log) throws IOException {
        for (String line : Vectors.log(log)) {
            Event event = Event.parse(line);
            assertThat(Vectors.tree(event.toJson())).isEqualTo(Vectors.tree(line));
            assertThat(OTHER.readValue(
                            OTHER.writeValueAsString(event.data()), event.data().getClass()))
                    .isEqualTo(event.data());
        }
    }

    @Test
    void eventsNestInTheMessagesOfAnyMapper() throws IOException {
        List<String> lines = Vectors.log("escaques-unrevealed.jsonl");
        Message message = new Message(lines.stream().map(Event::parse).toList(), Instant.parse("2026-01-01T12:00:00Z"));

        String json = OTHER.writeValueAsString(message);

        assertThat(json)
                .isEqualTo("{\"events\":[" + String.join(",", lines) + "],\"sent\":\"2026-01-01T12:00:00.000Z\"}");
        assertThat(OTHER.readValue(json, Message.class)).isEqualTo(message);
        assertThat(LogJson.MAPPER.readValue(json, Message.class)).isEqualTo(message);
    }

    @Test
    void aSeatShowsOnlyWhatItHas() throws IOException {
        SeatEntry bot = new SeatEntry("b", null, true, new UUID(0, 1));

        assertThat(OTHER.writeValueAsString(new SeatEntry("a", null, null, null)))
                .isEqualTo("{\"player\":\"a\"}");
        assertThat(LogJson.write(bot))
                .isEqualTo("{\"player\":\"b\",\"bot\":true,\"hold\":\"00000000-0000-0000-0000-000000000001\"}");
        assertThat(LogJson.MAPPER.readValue(LogJson.write(bot), SeatEntry.class))
                .isEqualTo(bot);
    }

    @Test
    void anEditedOrTornLineIsRefused() {
        String line = Vectors.log("azar.jsonl").get(0);

        assertThatThrownBy(() -> Event.parse(line.replace("\"p0\"", "\"p9\"")))
                .isInstanceOf(BadEventException.class)
                .hasMessage("hash is not the hash of the event");
        for (String bad : List.of("", "null", "[]", line.substring(0, 90), line + line)) {
            assertThatThrownBy(() -> Event.parse(bad)).isInstanceOf(BadEventException.class);
        }
    }

    @Test
    void aKeyIsNamedAfterItsServiceAndTheHashOfItsBytes() {
        String x = "aBarDf3HsNQAC7Ag6FZ6DtFVHCEGHjwtWhUBk2JX-BU";

        assertThat(Jwk.of(Signatory.DICE, x)).isEqualTo(new Jwk("OKP", "Ed25519", x, "dice-91be131c", Signatory.DICE));
        assertThatThrownBy(() -> Jwk.of(Signatory.DICE, "AAAA")).hasMessageContaining("32 bytes in base64url");
    }
}
