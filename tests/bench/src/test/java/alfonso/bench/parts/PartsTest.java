package alfonso.bench.parts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import alfonso.bench.Main;
import alfonso.gamelog.event.Event;
import alfonso.gamelog.json.LogJson;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openjdk.jmh.runner.BenchmarkList;

class PartsTest {

    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    @TempDir
    Path folder;

    @Test
    void eachFigureOfARaceIsTheMedianOfItsRuns() {
        SpeedComparison comparison = new SpeedComparison(
                List.of(new SpeedComparison.Run(1, 8), new SpeedComparison.Run(10, 5), new SpeedComparison.Run(2, 4)));

        assertThat(comparison.ourRate(100)).isEqualTo(50);
        assertThat(comparison.yardstickRate(100)).isEqualTo(20);
        assertThat(comparison.ratio()).isEqualTo(2.5);
    }

    @Test
    void theAuditIsTimedOnValidLogsWithAllTheirSignatures() throws IOException {
        List<Event> log = SampleGame.play(0);

        assertThat(run("bench", "audit", "--games", "1", "--json")).isZero();

        JsonNode figures = LogJson.MAPPER.readTree(out.toString());
        assertThat(figures.path("events").asInt()).isEqualTo(log.size());
        assertThat(figures.path("signatures").asLong())
                .isEqualTo(log.stream()
                        .filter(event -> event.toJson().contains("\"sig\""))
                        .count());
    }

    @Test
    void theBareSignaturesAreReallyVerified() {
        Event signed = SampleGame.play(0).get(1);
        var signatures = new BareSignatures(SampleGame.KEYS);
        signatures.add(List.of(Event.sealed(new UUID(1, 1), 2, signed.at(), signed.data(), signed.prev())));

        assertThatThrownBy(signatures::verify).hasMessage("a signature does not verify");
    }

    @Test
    void perftSaysWhatToInstall() {
        assertThat(run("bench", "perft", "--stockfish", folder.resolve("none").toString()))
                .isOne();
        assertThat(err.toString()).contains("apt-get install fairy-stockfish");
    }

    @Test
    void perftComparesOnlyEqualCounts() throws IOException {
        assertThat(run("bench", "perft", "--depth", "2", "--stockfish", engineCounting(444)))
                .isOne();
        assertThat(err.toString()).contains("Fairy-Stockfish counted 444 nodes and not 443");
        assertThat(out.toString()).isEmpty();

        assertThat(run("bench", "perft", "--depth", "2", "--stockfish", engineCounting(443)))
                .isZero();
        assertThat(out.toString()).contains("443  nodes at depth 2");
    }

    @Test
    void theBuildGeneratesJmhsHarness() {
        assertThat(getClass().getResource(BenchmarkList.BENCHMARK_LIST))
                .isNotNull()
                .satisfies(list -> assertThat(Path.of(list.toURI()))
                        .content()
                        .contains("generateMoves", "roll", "hashEvent", "parseEvent"));
    }

    private String engineCounting(int nodes) throws IOException {
        Path engine = Files.writeString(folder.resolve("engine" + nodes), """
                #!/bin/sh
                while read -r command; do
                  case $command in
                    isready) echo readyok ;;
                    go*) echo "Nodes searched: %d" ;;
                  esac
                done
                """.formatted(nodes));
        return Files.setPosixFilePermissions(engine, PosixFilePermissions.fromString("rwx------"))
                .toString();
    }

    private int run(String... arguments) {
        return new Main()
                .commandLine()
                .setOut(new PrintWriter(out))
                .setErr(new PrintWriter(err))
                .execute(arguments);
    }
}
