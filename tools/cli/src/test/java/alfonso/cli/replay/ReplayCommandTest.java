package alfonso.cli.replay;

import static alfonso.cli.CliRun.log;
import static org.assertj.core.api.Assertions.assertThat;

import alfonso.cli.CliRun;
import alfonso.gamelog.event.GameCreated;
import alfonso.gamelog.event.SeatEntry;
import alfonso.gamelog.referee.Referee;
import alfonso.games.Setup;
import alfonso.games.catalogue.Catalogue;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class ReplayCommandTest {

    static Stream<String> validLogs() throws IOException {
        return Files.readAllLines(CliRun.VECTORS.resolve("verdicts.tsv")).stream()
                .filter(line -> line.contains("\tvalid"))
                .map(line -> line.split("\\.")[0]);
    }

    @ParameterizedTest
    @MethodSource("validLogs")
    void everyGameIsToldToItsSettlement(String name) {
        CliRun run = CliRun.of("replay", log(name));

        assertThat(run.exit()).isZero();
        assertThat(run.out()).contains("The game ends", "The ledger pays").endsWith("the game is closed.\n");
    }

    @Test
    void aTurnIsToldWithItsPaymentsAndThenTheBoard() {
        assertThat(CliRun.of("replay", log("escaques-void"), "--at", 54).out())
                .containsSubsequence(
                        "   51  p2 throws\n   53  The die shows 6 (d7)\n   54  p6 pays p2 2 stakes (sextile)\n\n",
                        "Moon",
                        "After event 54 the game is running")
                .doesNotContain("The game ends");
    }

    @Test
    void jsonIsTheGameAsItStoodThen() throws IOException {
        JsonNode then =
                CliRun.of("replay", log("escaques-void"), "--at", 3, "--json").json();
        JsonNode now = CliRun.of("replay", log("escaques-void"), "--json").json();

        assertThat(then.get("seq").asInt()).isEqualTo(3);
        assertThat(then.has("result")).isFalse();
        assertThat(now.get("status").asText()).isEqualTo("closed");
        assertThat(now.at("/result/reason").asText()).isEqualTo("void");
    }

    @Test
    void theTellingStopsAtAFault() {
        CliRun run = CliRun.of("replay", log("welschschach-signed-illegal-move"));

        assertThat(run.exit()).isEqualTo(1);
        assertThat(run.err()).contains("invalid at event 8");
        assertThat(CliRun.of("replay", log("welschschach-signed-illegal-move"), "--at", 7)
                        .exit())
                .isZero();
    }

    @ParameterizedTest
    @CsvSource({
        "escaques-void, 0, must be 1 or more",
        "escaques-void, 58, 'past the log''s last event, 57'",
        "absent, 1, unreadable: no such file"
    })
    void whatCannotBeToldSaysWhy(String name, int at, String message) {
        CliRun run = CliRun.of("replay", log(name), "--at", at);

        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains(message);
    }

    @Test
    void aPlayersIdStaysTextInSentencesAndOnTheBoard(@TempDir Path folder) throws IOException {
        Setup setup =
                Setup.of(Catalogue.find("azar").orElseThrow(), 2, Map.of()).orElseThrow();
        List<SeatEntry> seats = Stream.of("\033[2J%s", "Mar\u00eda\n\u202e")
                .map(id -> new SeatEntry(id, null, null, null))
                .toList();
        GameCreated terms = GameCreated.of(setup, "\rEUR", 1, 0, 30, false, seats, null);
        Path log = Files.writeString(
                folder.resolve("log.jsonl"),
                Referee.open(new UUID(0, 1), terms, Instant.EPOCH)
                        .events()
                        .get(0)
                        .toJson());

        assertThat(CliRun.of("replay", log).out())
                .contains("Seated: \\u001b[2J%s, Mar\u00eda\\u000a\\u202e\n")
                .doesNotContain("\033", "\r", "\u202e");
        assertThat(CliRun.of("replay", log, "--json")
                        .json()
                        .at("/seats/1/player")
                        .asText())
                .isEqualTo("Mar\u00eda\n\u202e");
    }
}
