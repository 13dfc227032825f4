package alfonso.cli;

import static org.assertj.core.api.Assertions.assertThat;

import alfonso.gamelog.event.DiceRolled;
import alfonso.gamelog.event.Event;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CertifyCommandTest {
    @TempDir
    Path folder;

    @Test
    void theRealDicePassAndTheReportNeedsNothingButItself() throws IOException {
        CliRun run = CliRun.of("certify", "--rolls", 100_000, "--seed", 1, "--out", folder, "--json");

        assertThat(run.exit()).as(run.out()).isZero();
        assertThat(run.json().get("testsRun").asInt()).isEqualTo(28);
        assertThat(run.json().get("threshold").asDouble()).isEqualTo(0.01 / 28);
        assertThat(run.json().findValuesAsText("sides")).containsExactly("4", "6", "7", "8");
        assertThat(run.json().findValuesAsText("faces")).containsOnly("300000");
        assertThat(folder.resolve("dice-report.json")).hasContent(run.out());
        String page = Files.readString(folder.resolve("dice-report.html"));
        assertThat(page.split("<svg ")).hasSize(28 + 1);
        assertThat(page)
                .contains("Passed at 99%", "100,000", "Bonferroni")
                .doesNotContain("{{", "NaN", "src=", "href=", "url(");
    }

    @Test
    void theSeedThatARunReportsRepeatsIt() throws IOException {
        CliRun first = CliRun.of("certify", "--rolls", 700, "--out", folder, "--json");
        String seed = first.json().at("/source/seed").asText();

        assertThat(CliRun.of("certify", "--rolls", 700, "--out", folder, "--json", "--seed", seed)
                        .out())
                .isEqualTo(first.out());
        assertThat(CliRun.of("certify", "--rolls", 700, "--out", folder, "--json")
                        .json()
                        .get("dice"))
                .isNotEqualTo(first.json().get("dice"));
    }

    @Test
    void servedRollsAreCountedOnceAndCalledTooFew() throws IOException {
        Path log = CliRun.log("escaques");
        long served = Files.readAllLines(log).stream()
                .map(line -> Event.parse(line).data())
                .mapToLong(
                        data -> data instanceof DiceRolled roll ? roll.values().size() : 0)
                .sum();

        CliRun run = CliRun.of("certify", log, log, "--out", folder);

        assertThat(run.exit()).isEqualTo(3);
        assertThat(run.out()).contains("Too few rolls to judge: d7 has " + served + " faces");
        assertThat(run.err()).contains("is already counted");
    }

    @Test
    void aGameWithoutARollIsTooFewRatherThanAPass() {
        CliRun run = CliRun.of("certify", CliRun.log("escaques-void-uncommitted"), "--out", folder);

        assertThat(run.exit()).isEqualTo(3);
        assertThat(run.out()).contains("there is no roll");
    }

    @Test
    void aLogWithALoadedRollIsNamedAndNoReportIsWritten() {
        CliRun run = CliRun.of("certify", CliRun.log("escaques-signed-loaded-roll"), "--out", folder);

        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.err()).contains("escaques-signed-loaded-roll.jsonl: invalid at event");
        assertThat(folder).isEmptyDirectory();
    }

    @ParameterizedTest
    @CsvSource({
        "--rolls 0, --rolls must be",
        "--bytes 5, --bytes goes with --raw",
        "--raw --json, --raw takes only",
        "a.jsonl --seed 1, take no LOG",
        "--out pom.xml, must be a folder"
    })
    void aMistakeIsNamed(String arguments, String message) {
        CliRun run = CliRun.of((Object[]) ("certify " + arguments).split(" "));

        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.err()).contains(message);
    }
}
