package alfonso.cli.games;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import alfonso.cli.Main;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GameCommandsTest {

    private record Run(int exitCode, String out, String err) {}

    @Test
    void perftPrintsOnlyTheCountHoweverTheMovesAreTyped() {
        Run run = run(
                "perft",
                "welschschach",
                "4",
                "--option",
                "leap=straight",
                "--moves",
                " A2A4 a7a5  d2d4 d7d5\th2h4 h7h5 d1d3 d8d6\n");
        assertThat(run.exitCode()).isZero();
        assertThat(run.out()).isEqualToIgnoringNewLines("211460");
    }

    @Test
    void perftIgnoresTheDie() {
        assertThat(run("perft", "grant-acedrex", "1", "--option", "dice=true").out())
                .isEqualToIgnoringNewLines("57");
        assertThat(run("perft", "grant-acedrex", "0").out()).isEqualToIgnoringNewLines("1");
    }

    @ParameterizedTest
    @CsvSource({"6, 5527, 10654", "8, 17831, 34962"})
    void theCastersOddsAgreeWithTheExactFraction(int sides, double wins, double games) {
        String report = run("odds", "azar", "--games", "100000", "--option", "sides=" + sides)
                .out();
        Matcher caster =
                Pattern.compile("caster +(\\S+)% ± (\\S+) .* (\\S+) ± (\\S+)").matcher(report);
        assertThat(caster.find()).as(report).isTrue();
        assertThat(caster.group(2)).isEqualTo("0.31");
        assertThat(Double.parseDouble(caster.group(1))).isCloseTo(100 * wins / games, within(0.31));
        assertThat(Double.parseDouble(caster.group(3)))
                .isCloseTo(2 * wins / games, within(Double.parseDouble(caster.group(4))));
    }

    @ParameterizedTest
    @CsvSource({"tanto, 6, 24, 43", "triga, 8, 256, 475", "par-con-as, 6, 27, 52", "riffa, 8, 1, 2"})
    void theBookOfDicesOddsAgreeWithTheExactFractions(String game, int sides, double wins, double games) {
        String report = run(
                        "odds", "book-of-dice", "--games=100000", "--option=game=" + game, "--option=sides=" + sides)
                .out();
        Matcher caster = Pattern.compile("caster +(\\S+)%").matcher(report);
        assertThat(caster.find()).as(report).isTrue();
        // Three standard errors.
        assertThat(Double.parseDouble(caster.group(1))).isCloseTo(100 * wins / games, within(0.47));
    }

    @Test
    void oddsDependOnTheSeedAlone() {
        String report = run("odds", "escaques", "--games", "50", "--seed", "7").out();
        assertThat(report).containsSubsequence("Moon", "Mercury", "Saturn", "last-standing", "Length");
        assertThat(run("odds", "escaques", "--games", "50", "--seed", "7").out())
                .isEqualTo(report);
        assertThat(run("odds", "escaques", "--games", "50", "--seed", "8").out().replace("seed 8", "seed 7"))
                .isNotEqualTo(report);
    }

    @Test
    void oddsListARoleForEachSeat() {
        assertThat(run("odds", "ludus-regularis", "--games", "2", "--seats", "3", "--bots")
                        .out())
                .contains("turn 3")
                .doesNotContain("turn 4");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            odds poker                          | the games are: escaques, astronomical-tables
            odds azar --option sides=7          | options.sides must be 6 or 8, not 7
            odds azar --option sides            | should be in KEY=VALUE format
            odds azar --seats 3                 | azar takes 2 seats, not 3
            odds azar --games 1                 | --games must be 2 or more, not 1
            perft azar 1                        | perft counts those of: grant-acedrex, welschschach
            perft welschschach 21               | DEPTH must be from 0 to 20, not 21
            perft welschschach 1 --moves e2e4   | move 1 of --moves, e2e4, is illegal: an opening move is due
            """)
    void aMistakeIsNamedWithNoResult(String command, String message) {
        Run run = run(command.split(" "));
        assertThat(run.exitCode()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains(message).doesNotContain("Exception");
    }

    private static Run run(String... arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int exitCode = Main.commandLine()
                .setOut(new PrintWriter(out))
                .setErr(new PrintWriter(err))
                .execute(arguments);
        return new Run(exitCode, out.toString(), err.toString());
    }
}
