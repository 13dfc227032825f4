package alfonso.bench;

import static java.util.Objects.requireNonNull;

import alfonso.bench.books.BooksBench;
import alfonso.bench.house.HouseBench;
import alfonso.bench.ledger.LedgerBench;
import alfonso.bench.parts.AuditBench;
import alfonso.bench.parts.MicroBench;
import alfonso.bench.parts.PerftBench;
import alfonso.bench.peer.Peer;
import alfonso.bench.report.Figures;
import alfonso.bench.report.Median;
import alfonso.bench.report.Output;
import alfonso.bench.turns.LoadedStack;
import alfonso.bench.turns.LongGameBench;
import alfonso.bench.turns.Measurement;
import alfonso.bench.turns.RebuildBench;
import alfonso.bench.turns.RegisterCost;
import alfonso.bench.turns.ScaleBench;
import alfonso.bench.turns.SoundnessChecks;
import alfonso.bench.turns.TimingOptions;
import alfonso.local.stack.StackSettings;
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
        subcommands = {
            ScaleBench.class,
            RebuildBench.class,
            LedgerBench.class,
            BooksBench.class,
            HouseBench.class,
            PerftBench.class,
            AuditBench.class,
            MicroBench.class
        })
public final class BenchCommand implements Runnable {
    /** The mean that "alfonso odds escaques" finds. */
    private static final int THROWS_IN_A_GAME = 125;

    @Mixin
    Output output;

    @Mixin
    TimingOptions timing;

    @Option(
            names = "--games",
            paramLabel = "N",
            description = "How many are played at once. Default: ${DEFAULT-VALUE}.")
    int games = LoadedStack.GAMES;

    @Option(names = "--peer", description = "Then measure boardgame.io on PostgreSQL at its best. It needs Node.")
    boolean peer;

    @Option(names = "--long-game", description = "Also compare a throw at event 5,000 with one at event 50.")
    boolean longGame;

    @Option(names = "--notary", description = "Play every game with a notary, on this machine.")
    boolean notary;

    @Option(names = "--register", description = "Also compare turns a second with the register and without it.")
    boolean register;

    @Option(names = "--profile", paramLabel = "DIR", description = "Save a flight recording of each JVM at full load.")
    @Nullable
    Path profile;

    @Override
    public void run() {
        timing.check(games);
        if (peer) {
            Peer.requireInstalled(output::progress);
        }
        var figures = new Figures();
        List<Measurement> rounds = new ArrayList<>();
        try (LoadedStack loaded =
                LoadedStack.start(new StackSettings().tunedForLoad().notary(notary), games, output::progress)) {
            loaded.warmUp(games, timing.warmUp());
            while (rounds.size() < timing.runs()) {
                Measurement round = Measurement.measure(loaded, games, timing.window());
                rounds.add(round);
                output.progress("Run %d of %d: %s".formatted(rounds.size(), timing.runs(), round));
            }
            addSpeed(figures, rounds);
            addCosts(figures, rounds);
            loaded.addMemoryTo(figures);
            if (profile != null) {
                loaded.profile(profile, games, timing.window());
            }
            new SoundnessChecks(loaded).check(figures);
            if (longGame) {
                output.progress("Playing long games");
                new LongGameBench(loaded).measure(timing.runs(), figures);
            }
            if (register) {
                new RegisterCost(loaded).measure(games, timing.window(), figures);
            }
        }
        if (peer) {
            addPeer(figures, rounds);
        }
        output.print(figures);
    }

    private void addSpeed(Figures figures, List<Measurement> rounds) {
        figures.add("games", "games at once", games)
                .add("turnsPerSecond", "turns a second", Median.of(rounds, Measurement::turnsPerSecond))
                .add(
                        "gamesPerSecond",
                        "games ended and replaced a second",
                        Median.of(
                                rounds,
                                round -> round.full().gamesEnded()
                                        / (double) timing.window().toSeconds()));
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

    private static void addCosts(Figures figures, List<Measurement> rounds) {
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

    private void addPeer(Figures figures, List<Measurement> ours) {
        List<Peer.Result> runs = Peer.measure(THROWS_IN_A_GAME, timing.window(), timing.runs(), output::progress);
        double turns = Median.of(runs, Peer.Result::turnsPerSecond);
        double lone = Median.of(runs, Peer.Result::loneP50Ms);
        figures.add("peerGames", "games at once: boardgame.io", runs.get(0).games())
                .add("peerTurnsPerSecond", "turns a second: boardgame.io", turns)
                .add("peerLoneP50Ms", "ms, 50th percentile of a lone game: boardgame.io", lone)
                .add(
                        "turnsRatio",
                        "times the peer's turns a second",
                        Median.of(ours, Measurement::turnsPerSecond) / turns)
                .add(
                        "loneRatio",
                        "times the peer's lone turn",
                        Median.of(ours, round -> round.lone().percentileMs(50)) / lone);
    }
}
