package alfonso.games;

import static org.assertj.core.api.Assertions.assertThat;

import alfonso.games.catalogue.Catalogue;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;

/** Counts of move sequences, made by independent move generators. */
class PerftVectorsTest {

    @ParameterizedTest(name = "{0} {1} to depth {2}")
    @CsvFileSource(resources = "/vectors/perft.tsv", delimiter = '\t', numLinesToSkip = 1)
    void countsAsRecorded(String rules, String option, int depth, long nodes, String moves) {
        assertThat(tree(rules, option, moves).count(depth)).isEqualTo(nodes);
    }

    @ParameterizedTest
    @CsvSource({"0, 1", "1, 21", "2, 443", "3, 9660", "4, 211460", "5, 4776732", "6, 108113333"})
    void agreesWithFairyStockfish(int depth, long nodes) {
        MoveTree opened = tree("welschschach", "leap=straight", "a2a4 a7a5 d2d4 d7d5 h2h4 h7h5 d1d3 d8d6");
        assertThat(opened.count(depth)).isEqualTo(nodes);
    }

    private static MoveTree tree(String id, String option, String moves) {
        String[] nameAndValue = option.split("=", 2);
        Setup setup = Setup.of(Catalogue.find(id).orElseThrow(), 2, Map.of(nameAndValue[0], nameAndValue[1]))
                .orElseThrow();
        MoveTree tree = setup.rules().moveTree(setup.options()).orElseThrow();
        for (String move : moves == null ? new String[0] : moves.split(" ")) {
            tree = tree.after(move).orElseThrow();
        }
        return tree;
    }
}
