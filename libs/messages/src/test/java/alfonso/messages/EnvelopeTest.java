package alfonso.messages;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import alfonso.messages.feeds.StaffAction;
import java.io.IOException;
import java.io.InputStream;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Topics outlive releases. A line of {@code messages.tsv} may be added, and none may ever stop being read. */
class EnvelopeTest {

    private static final UUID ID = new UUID(0, 1);
    private static final Envelope UNWANTED = Envelope.of(new LobbyEvent.HoldUnwanted(ID, ID));

    static List<Envelope> stored() throws IOException {
        try (InputStream samples = EnvelopeTest.class.getResourceAsStream("/messages.tsv")) {
            return new String(samples.readAllBytes(), UTF_8)
                    .lines()
                    .map(line -> line.split("\t"))
                    .map(parts -> new Envelope(parts[0], parts[1].isEmpty() ? null : parts[1], parts[2], parts[3]))
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("stored")
    void aStoredMessageIsReadAndWrittenAgainUnchanged(Envelope envelope) {
        // The database itself writes the images of rows, and names their topic.
        assertThat(Envelope.of(envelope.open()))
                .usingRecursiveComparison()
                .ignoringFields(envelope.open() instanceof RowImage ? "topic" : "")
                .isEqualTo(envelope);
    }

    @Test
    void everyTypeHasAStoredSample() throws IOException {
        assertThat(stored().stream()
                        .map(envelope -> MessageType.find(envelope.topic(), envelope.type())
                                .orElseThrow()))
                .containsAll(MessageType.ALL);
    }

    @Test
    void aMemberFromANewerWriterIsPassedOver() {
        assertThat(withPayload(UNWANTED.payload().replace("{", "{\"new\":1,")).open())
                .isEqualTo(UNWANTED.open());
    }

    @Test
    void aMessageIsReadOnlyWholeOnItsOwnTopicAndUnderItsOwnKey() {
        assertThatThrownBy(
                        () -> new Envelope("game-commands", UNWANTED.key(), UNWANTED.type(), UNWANTED.payload()).open())
                .hasMessage("game-commands has no message of type \"hold.unwanted\"");
        assertThatThrownBy(() -> new Envelope(UNWANTED.topic(), "other", UNWANTED.type(), UNWANTED.payload()).open())
                .hasMessageContaining("does not match its key");
        assertThatThrownBy(() -> withPayload("{\"subject\":\"" + ID + "\"}").open())
                .hasMessageContaining("'hold'");
        assertThatThrownBy(() -> withPayload("null").open()).isInstanceOf(IllegalArgumentException.class);
    }

    @Test
    void aServiceCannotSendAnothersNotice() {
        Envelope own = Envelope.of(new Notice.StaffActed(
                "ledger", ID, Instant.EPOCH, "operator", StaffAction.of("money.deposited", "ana")));

        assertThatThrownBy(() -> new Envelope("dice-notices", own.key(), own.type(), own.payload()).open())
                .hasMessageContaining("not from the writer");
    }

    @Test
    void derivedIdsNeverChangeAndKeepTheirPartsApart() {
        // The first 16 bytes of the SHA-256 of "8:operator3:key", with the version and variant put in.
        assertThat(Ids.derive("operator", "key")).hasToString("9a641a04-c6d8-818b-bccc-33db113ff076");
        assertThat(Ids.derive("ab", "c")).isNotEqualTo(Ids.derive("a", "bc"));
    }

    private static Envelope withPayload(String payload) {
        return new Envelope(UNWANTED.topic(), UNWANTED.key(), UNWANTED.type(), payload);
    }
}
