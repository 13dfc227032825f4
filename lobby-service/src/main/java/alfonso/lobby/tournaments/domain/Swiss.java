package alfonso.lobby.tournaments.domain;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jgrapht.Graph;
import org.jgrapht.alg.matching.blossom.v5.KolmogorovWeightedPerfectMatching;
import org.jgrapht.graph.DefaultWeightedEdge;
import org.jgrapht.graph.SimpleWeightedGraph;

/**
 * Pairs a Swiss round as the perfect matching of least cost. One repeat costs more than all else in a round can come to,
 * and so does a second bye against the rest.
 */
final class Swiss {

    private static final double REPEAT = 100_000_000;
    private static final double SECOND_BYE = 4_000_000;

    /** For two who are each two games ahead in the same seat, so that one would go three ahead. */
    private static final double UNEVEN_SEATS = 20_000;

    /** For the square of the gap in half points. */
    private static final double GAP = 3;

    /** For two who are due the same seat. */
    private static final double SAME_SEAT = 1;

    private Swiss() {}

    /** Who meets on each board: the leaders first, and the bye last. */
    static List<List<Score>> pair(List<Score> scores) {
        List<Score> ranked = scores.stream().sorted(Score.BY_RANK).toList();
        Graph<Integer, DefaultWeightedEdge> graph = new SimpleWeightedGraph<>(DefaultWeightedEdge.class);
        // With an odd number, whoever is matched with the one vertex more has the bye.
        int vertices = ranked.size() + ranked.size() % 2;
        for (int lower = 0; lower < vertices; lower++) {
            graph.addVertex(lower);
            for (int higher = 0; higher < lower; higher++) {
                double cost = lower < ranked.size()
                        ? cost(ranked.get(higher), ranked.get(lower))
                        : costOfBye(ranked.get(higher), ranked.get(lower - 1));
                graph.setEdgeWeight(graph.addEdge(higher, lower), cost);
            }
        }
        return new KolmogorovWeightedPerfectMatching<>(graph)
                .getMatching().getEdges().stream()
                        .sorted(Comparator.comparing(
                                        (DefaultWeightedEdge edge) -> graph.getEdgeTarget(edge) == ranked.size())
                                .thenComparing(graph::getEdgeSource))
                        .map(edge -> Stream.of(graph.getEdgeSource(edge), graph.getEdgeTarget(edge))
                                .filter(rank -> rank < ranked.size())
                                .map(ranked::get)
                                .toList())
                        .toList();
    }

    private static double cost(Score one, Score other) {
        int sameWay = one.seatBalance() * other.seatBalance() > 0
                ? Math.min(Math.abs(one.seatBalance()), Math.abs(other.seatBalance()))
                : 0;
        return REPEAT * Collections.frequency(one.opponents(), other.player())
                + (sameWay > 1 ? UNEVEN_SEATS : sameWay * SAME_SEAT)
                + costOfGap(one, other);
    }

    private static double costOfBye(Score score, Score last) {
        return SECOND_BYE * score.byes() + costOfGap(score, last);
    }

    private static double costOfGap(Score one, Score other) {
        int gap = one.halfPoints() - other.halfPoints();
        return GAP * gap * gap;
    }
}
