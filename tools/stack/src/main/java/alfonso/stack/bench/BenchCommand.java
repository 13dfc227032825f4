package alfonso.stack.bench;

import static java.util.Objects.requireNonNull;

import alfonso.stack.bench.ledger.LedgerBench;
import alfonso.stack.bench.load.Game;
import alfonso.stack.bench.parts.AuditBench;
import alfonso.stack.bench.parts.MicroBench;
import alfonso.stack.bench.parts.PerftBench;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "bench",
        description = {
            "Play Escaques through the REST API of a stack of its own, and measure turns a second and latency.",
            "Then audit a sample of the games, and check the books. The commands below measure one part each."
        },
        sortOptions = false,
        subcommands = {MicroBench.class, PerftBench.class, AuditBench.class, LedgerBench.class})
public final class BenchCommand implements Runnable {
    @Mixin
    Output output;

    @Mixin
    Timing timing;

    @Option(
            names = "--games",
            paramLabel = "N",
            converter = Timing.Positive.class,
            description = "How many are played at once. Default: ${DEFAULT-VALUE}.")
    int games = 500;

    @Option(names = "--profile", paramLabel = "DIR", description = "Save a flight recording of each JVM at full load.")
    @Nullable
    Path profile;

    @Override
    public void run() {
        var figures = new Figures();
        List<Round> rounds = new ArrayList<>();
        try (Rig rig = Rig.start(output::progress)) {
            rig.warmUp(games, timing.warmUp());
            while (rounds.size() < timing.runs()) {
                Round round = Round.measure(rig, games, timing.window());
                rounds.add(round);
                output.progress("Run %d of %d: %s".formatted(rounds.size(), timing.runs(), round));
            }
            addSpeed(figures, rounds);
            addCosts(figures, rounds);
            Usage.residentMebibytes(rig.stack())
                    .forEach((name, size) -> figures.add(name + "ResidentMiB", "MiB resident: " + name, size));
            if (profile != null) {
                rig.profile(profile, games, timing.window());
            }
            check(rig, figures);
        }
        output.print(figures);
    }

    private void addSpeed(Figures figures, List<Round> rounds) {
        figures.add("games", "games at once", games)
                .add(
                        "turnsPerSecond",
                        "turns a second",
                        Median.of(rounds, round -> round.full().turnsPerSecond()));
        for (int percentile : List.of(50, 99)) {
            figures.add(
                            "p%dMs".formatted(percentile),
                            "ms, %dth percentile at full load".formatted(percentile),
                            Median.of(rounds, round -> round.full().percentileMs(percentile)))
                    .add(
                            "halfLoadP%dMs".formatted(percentile),
                            "ms, %dth percentile at half of that, at a fixed arrival rate".formatted(percentile),
                            Median.of(rounds, round -> round.half().percentileMs(percentile)))
                    .add(
                            "loneP%dMs".formatted(percentile),
                            "ms, %dth percentile of a lone game".formatted(percentile),
                            Median.of(rounds, round -> round.lone().percentileMs(percentile)));
        }
    }

    private static void addCosts(Figures figures, List<Round> rounds) {
        for (String name : rounds.get(0).used().cpu().keySet()) {
            figures.add(
                    name + "CpuMsPerTurn",
                    "ms of CPU a turn: " + name,
                    Median.of(
                            rounds,
                            round -> round.perTurn((double)
                                    requireNonNull(round.used().cpu().get(name)).toMillis())));
        }
        figures.add(
                        "databaseBytesPerTurn",
                        "bytes stored a turn: PostgreSQL",
                        Median.of(
                                rounds,
                                round -> round.perTurn((double) round.used().databaseBytes())))
                .add(
                        "kafkaBytesPerTurn",
                        "bytes stored a turn: Kafka",
                        Median.of(
                                rounds,
                                round -> round.perTurn((double) round.used().kafkaBytes())));
    }

    private void check(Rig rig, Figures figures) {
        output.progress("Auditing a sample of the games, and checking the books");
        var soundness = new Soundness(rig);
        List<Game> finished = rig.hall().finished();
        soundness.checkBooks(rig.hall().buyInsInPlay());
        figures.add("gamesFinished", "games finished", finished.size())
                .add("gamesAudited", "of them audited, and valid", soundness.audit(finished))
                .add(
                        "retriedCalls",
                        "calls that had to be sent again",
                        rig.line().retries());
    }
}
