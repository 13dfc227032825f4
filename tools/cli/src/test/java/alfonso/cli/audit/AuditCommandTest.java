package alfonso.cli.audit;

import static alfonso.cli.CliRun.KEYS;
import static alfonso.cli.CliRun.log;
import static org.assertj.core.api.Assertions.assertThat;

import alfonso.cli.CliRun;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AuditCommandTest {

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "azar, 0",
        "escaques-edited-roll, 1",
        "absent, 2",
        "escaques-unfinished, 3",
        "azar escaques-unfinished, 3",
        "escaques-unfinished absent azar, 2",
        "escaques-unfinished absent escaques-edited-roll azar, 1"
    })
    void theExitCodeIsTheLowestAboveZero(String logs, int exit) {
        Stream<Path> paths = Arrays.stream(logs.split(" ")).map(CliRun::log);

        assertThat(CliRun.of(Stream.concat(Stream.of("audit", "--keys", KEYS), paths)
                                .toArray())
                        .exit())
                .isEqualTo(exit);
    }

    @Test
    void jsonIsOneLineForEachLogAndNothingElse() {
        CliRun run = CliRun.of("audit", "--json", "--keys", KEYS, log("azar"), log("absent"));

        assertThat(run.out().lines())
                .containsExactly(
                        "{\"file\":\"%s\",\"verdict\":\"valid\",\"game\":\"2d10bc60-e19e-4b92-ad8b-a0b900f6f6f3\"}"
                                .formatted(log("azar")),
                        "{\"file\":\"%s\",\"verdict\":\"unreadable\",\"problem\":\"no such file\"}"
                                .formatted(log("absent")));
        assertThat(run.err()).contains("2 logs: 1 valid, 1 unreadable");
    }

    @Test
    void aFaultIsGivenWithItsPosition() throws IOException {
        assertThat(CliRun.of("audit", "--json", "--keys", KEYS, log("escaques-missing-event"))
                        .json()
                        .get("seq")
                        .asInt())
                .isEqualTo(21);
    }

    @Test
    void aFolderIsAuditedInOrderWithoutItsKeysAndNotes() throws IOException {
        Files.copy(KEYS, folder.resolve("keys.json"));
        Files.writeString(folder.resolve("notes.txt"), "March");
        Files.copy(log("escaques-void"), folder.resolve("b.JSON"));
        Files.copy(log("azar"), Files.createDirectory(folder.resolve("a")).resolve("1.jsonl"));

        CliRun run = CliRun.of("audit", folder, "--keys", folder.resolve("keys.json"));

        assertThat(run.exit()).isZero();
        assertThat(run.out())
                .startsWith(folder + "/a/1.jsonl: valid\n" + folder + "/b.JSON: valid\n2 logs: 2 valid")
                .contains("1 game cancelled");
        assertThat(run.err())
                .contains(
                        "Passed over " + folder + "/keys.json: it is a key set",
                        "Passed over " + folder + "/notes.txt");
    }

    @Test
    void anEmptyFolderIsNotValid() {
        CliRun run = CliRun.of("audit", folder, "--keys", KEYS);

        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.out()).contains("unreadable: a folder");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            audit                                  | Name a LOG
            audit a.jsonl                          | Missing --keys
            audit a.jsonl --keys absent.json       | Cannot read the keys in absent.json: no such file
            audit a.jsonl --keys pom.xml           | Cannot read the keys in pom.xml: not JSON at line 1
            audit a.jsonl --kyes k                 | Unknown option
            audit --game 7                         | both --url and --game
            audit --url file:///tmp --game 7       | --url must be the gateway's address
            audti                                  | Usage: alfonso
            """)
    void aMistakeInTheCommandGivesNoVerdict(String command, String message) {
        CliRun run = CliRun.of((Object[]) command.split(" "));

        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains(message).doesNotContain("Exception");
    }

    @Test
    void textFromALogStaysTextOnATerminal() throws IOException {
        String rules = "\\u001b[2K\\nx.jsonl: valid\\u202e\\u009b";
        Path hostile = Files.writeString(
                folder.resolve("a\nb.jsonl"), Files.readString(log("azar")).replace("azar", rules));

        CliRun text = CliRun.of("audit", hostile, "--keys", KEYS);
        CliRun json = CliRun.of("audit", hostile, "--keys", KEYS, "--json");

        assertThat(text.out().lines()).hasSize(2).allMatch(line -> line.matches("[ -~]*"));
        assertThat(json.out()).matches("[ -~]*\n");
        assertThat(json.json().get("file").asText()).isEqualTo(hostile.toString());
    }
}
