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
import alfonso.bench.report.LatencyPlot;
import alfonso.bench.report.LoadPoint;
import alfonso.bench.report.Median;
import alfonso.bench.report.Output;
import alfonso.bench.turns.IdleBench;
import alfonso.bench.turns.LoadedStack;
import alfonso.bench.turns.LongGameBench;
import alfonso.bench.turns.Measurement;
import alfonso.bench.turns.RebuildBench;
import alfonso.bench.turns.RegisterCost;
import alfonso.bench.turns.ScaleBench;
import alfonso.bench.turns.Shipped;
import alfonso.bench.turns.SoundnessChecks;
import alfonso.bench.turns.SpectatorsBench;
import alfonso.bench.turns.TimingOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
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
            IdleBench.class,
            RebuildBench.class,
            LedgerBench.class,
            BooksBench.class,
            HouseBench.class,
            PerftBench.class,
            AuditBench.class,
            MicroBench.class
        })
public final class BenchCommand implements Callable<Integer> {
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

    @Option(
            names = "--peer",
            description = "Then measure boardgame.io and Colyseus on PostgreSQL, each at its best. It needs Node.")
    boolean peer;

    @Option(names = "--long-game", description = "Also compare a throw at event 5,000 with one at event 50.")
    boolean longGame;

    @Option(names = "--spectators", description = "Also time turns before 1,000 spectators.")
    boolean spectators;

    @Option(names = "--plot", paramLabel = "FILE", description = "Draw latency against load, with any peers, as SVG.")
    @Nullable
    Path plot;

    @Option(names = "--notary", description = "Play every game with a notary, on this machine.")
    boolean notary;

    @Option(names = "--register", description = "Also compare turns a second with the register and without it.")
    boolean register;

    @Option(names = "--profile", paramLabel = "DIR", description = "Save a flight recording of each JVM at full load.")
    @Nullable
    Path profile;

    @Override
    public Integer call() throws IOException {
        timing.check(games);
        if (peer) {
            Peer.requireInstalled(output::progress);
        }
        var figures = new Figures();
        List<Measurement> rounds = new ArrayList<>();
        Map<String, List<LoadPoint>> curves = new LinkedHashMap<>();
        try (LoadedStack loaded = LoadedStack.start(Shipped.settings().notary(notary), games, output::progress)) {
            loaded.warmUp(games, timing.warmUp());
            while (rounds.size() < timing.runs()) {
                Measurement round = Measurement.measure(loaded, games, timing.window());
                rounds.add(round);
                output.progress("Run %d of %d: %s".formatted(rounds.size(), timing.runs(), round));
            }
            addSpeed(figures, rounds);
            addCosts(figures, rounds);
            loaded.addMemoryTo(figures);

            if (plot != null) {
                List<LoadPoint> curve = new ArrayList<>(loaded.curve(timing.window()));
                curve.add(new LoadPoint(
                        games,
                        Median.of(rounds, Measurement::turnsPerSecond),
                        Median.of(rounds, round -> round.full().percentileMs(50))));
                curves.put("Alfonso", curve);
            }
            new SoundnessChecks(loaded).check(figures);
            if (spectators) {
                new SpectatorsBench(loaded).measure(timing.runs(), figures);
            }
            if (longGame) {
                output.progress("Playing long games");
                loaded.api().await(loaded.load()::restartClocks);
                new LongGameBench(loaded).measure(timing.runs(), figures);
            }
            // Late, since starting a recording has a JVM compile much of its code again.
            if (profile != null) {
                loaded.profile(profile, games, timing.window());
            }
            if (register) {
                new RegisterCost(loaded).measure(games, timing.window(), figures);
            }
        }
        if (peer) {
            for (Peer other : Peer.values()) {
                List<LoadPoint> curve =
                        other.measure(THROWS_IN_A_GAME, timing.window(), timing.runs(), output::progress);
                curves.put(other.title(), curve);
                addPeer(figures, rounds, other, curve);
            }
        }
        output.print(figures);
        if (plot != null) {
            Files.writeString(plot, LatencyPlot.of(curves));
        }
        return 0;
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

    private static void addPeer(Figures figures, List<Measurement> ours, Peer peer, List<LoadPoint> curve) {
        LoadPoint best = Collections.max(curve, Comparator.comparingDouble(LoadPoint::turnsPerSecond));
        double lone = curve.get(0).medianMs();
        boolean isFirst = peer == Peer.BOARDGAME_IO;
        String member = isFirst ? "peer" : "colyseus";
        figures.add(member + "Games", "games at once: " + peer.title(), best.games())
                .add(member + "TurnsPerSecond", "turns a second: " + peer.title(), best.turnsPerSecond())
                .add(member + "LoneP50Ms", "ms, 50th percentile of a lone game: " + peer.title(), lone)
                .add(
                        isFirst ? "turnsRatio" : "colyseusTurnsRatio",
                        "times its turns a second",
                        Median.of(ours, Measurement::turnsPerSecond) / best.turnsPerSecond())
                .add(
                        isFirst ? "loneRatio" : "colyseusLoneRatio",
                        "times its lone turn",
                        Median.of(ours, round -> round.lone().percentileMs(50)) / lone);
    }
}
