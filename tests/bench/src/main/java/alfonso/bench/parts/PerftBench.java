package alfonso.bench.parts;

import alfonso.bench.report.Figures;
import alfonso.bench.report.Output;
import alfonso.cli.terminal.OptionRange;
import alfonso.games.MoveTree;
import alfonso.local.process.CannotStart;
import alfonso.local.process.DataFolder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
        name = "perft",
        description =
                "Count Welschschach's move sequences on one thread, against Fairy-Stockfish on the same position.")
public final class PerftBench implements Callable<Integer> {
    private static final int MAX_DEPTH = 7;

    @Spec
    CommandSpec spec;

    @Mixin
    Output output;

    @Option(
            names = "--depth",
            paramLabel = "N",
            description = "The number of single moves, 1 to " + MAX_DEPTH + ". Default: ${DEFAULT-VALUE}.")
    int depth = 6;

    @Option(names = "--stockfish", paramLabel = "FILE", description = "The program. Default: ${DEFAULT-VALUE}.")
    Path stockfish = Path.of("/usr/games/fairy-stockfish");

    @Override
    public Integer call() throws IOException, InterruptedException {
        OptionRange.check(spec, "--depth", depth, 1, MAX_DEPTH);
        try (var peer = new FairyStockfish(stockfish);
                DataFolder scratch = DataFolder.temporary()) {
            peer.setUpWelschschach(Opening.FEN, scratch.path());
            MoveTree tree = Opening.tree();
            output.progress("Warming up");
            long nodes = tree.count(depth);
            SpeedComparison comparison = SpeedComparison.between(
                    () -> requireCount(nodes, "Alfonso", tree.count(depth)),
                    () -> requireCount(nodes, "Fairy-Stockfish", peer.perft(depth)),
                    output::progress);
            output.print(new Figures()
                    .add("nodes", "nodes at depth " + depth + ", by both programs", nodes)
                    .add("nodesPerSecond", "nodes a second", comparison.ourRate(nodes))
                    .add("peerNodesPerSecond", "nodes a second by Fairy-Stockfish", comparison.yardstickRate(nodes))
                    .add("ratio", "times the speed of Fairy-Stockfish", comparison.ratio()));
        }
        return 0;
    }

    private static void requireCount(long expected, String counter, long counted) {
        if (counted != expected) {
            throw new CannotStart("%s counted %d nodes and not %d, so the speeds cannot be compared"
                    .formatted(counter, counted, expected));
        }
    }
}
