package alfonso.bench.parts;

import alfonso.games.MoveTree;
import alfonso.games.Setup;
import alfonso.games.catalogue.Catalogue;
import java.util.List;
import java.util.Map;

/** Welschschach after its four set moves a side. From here on it is shatranj, which other programs can play. */
final class Opening {

    static final String FEN = "rnb1kbnr/1pp1ppp1/3q4/p2p3p/P2P3P/3Q4/1PP1PPP1/RNB1KBNR w - - 0 5";

    private static final List<String> MOVES = List.of("a2a4", "a7a5", "d2d4", "d7d5", "h2h4", "h7h5", "d1d3", "d8d6");

    private Opening() {}

    static MoveTree tree() {
        Setup setup = Setup.of(Catalogue.find("welschschach").orElseThrow(), 2, Map.of("leap", "straight"))
                .orElseThrow();
        MoveTree tree = setup.rules().moveTree(setup.options()).orElseThrow();
        for (String move : MOVES) {
            tree = tree.after(move).orElseThrow();
        }
        return tree;
    }
}
