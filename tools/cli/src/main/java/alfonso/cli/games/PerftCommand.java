package alfonso.cli.games;

import alfonso.cli.terminal.OptionRange;
import alfonso.cli.terminal.ProgressDisplay;
import alfonso.games.MoveTree;
import alfonso.games.Rules;
import alfonso.games.Setup;
import alfonso.games.catalogue.Catalogue;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import me.tongfei.progressbar.ProgressBar;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "perft",
        description = "Print the number of sequences of legal moves, ignoring dice and the drawing rules.",
        sortOptions = false)
public final class PerftCommand implements Runnable {

    private static final int MAX_DEPTH = 20;

    @Spec
    CommandSpec spec;

    @Mixin
    GameChoice game;

    @Parameters(index = "1", paramLabel = "DEPTH", description = "The number of single moves, 0 to " + MAX_DEPTH + ".")
    int depth;

    @Option(names = "--moves", paramLabel = "\"M1 M2 ...\"", description = "Moves to play first, separated by spaces.")
    String moves = "";

    @Override
    public void run() {
        OptionRange.check(spec, "DEPTH", depth, 0, MAX_DEPTH);
        Setup setup = game.setup(null);
        MoveTree start = setup.rules().moveTree(setup.options()).orElseThrow(() -> noMoveTree(setup.rules()));
        spec.commandLine().getOut().println(count(afterMoves(start)));
    }

    private MoveTree afterMoves(MoveTree start) {
        List<String> played = Pattern.compile("\\S+")
                .matcher(moves)
                .results()
                .map(found -> found.group().toLowerCase(Locale.ROOT))
                .toList();
        MoveTree tree = start;
        for (int index = 0; index < played.size(); index++) {
            String which = "move %d of --moves, %s, is illegal: ".formatted(index + 1, played.get(index));
            tree = tree.after(played.get(index)).orElseThrow(illegal -> misuse(which + illegal.why()));
        }
        return tree;
    }

    private long count(MoveTree tree) {
        if (depth == 0) {
            return tree.count(0);
        }
        long sequences = 0;
        try (ProgressBar bar = ProgressDisplay.of(
                "First moves", tree.moves().size(), spec.commandLine().getErr())) {
            for (String move : tree.moves()) {
                sequences += tree.after(move).orElseThrow().count(depth - 1);
                bar.step();
            }
        }
        return sequences;
    }

    private ParameterException noMoveTree(Rules chosen) {
        String countable = Catalogue.all().stream()
                .filter(rules -> Setup.of(rules, rules.seats().usual(), Map.of())
                        .map(setup -> rules.moveTree(setup.options()).isPresent())
                        .orElseThrow())
                .map(Rules::id)
                .collect(Collectors.joining(", "));
        return misuse("%s has no moves without dice; perft counts those of: %s".formatted(chosen.id(), countable));
    }

    private ParameterException misuse(String why) {
        return new ParameterException(spec.commandLine(), why);
    }
}
