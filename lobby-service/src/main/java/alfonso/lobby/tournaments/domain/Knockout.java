package alfonso.lobby.tournaments.domain;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Pairs a knockout's rounds. The first two seeds can meet only in the final, and the highest seeds get the byes. */
final class Knockout {

    private Knockout() {}

    /** Who meets on each board. {@code scores} are in the order of the seeding. */
    static List<List<Score>> pair(List<Score> scores, int round) {
        List<Integer> bracket = bracket(scores.size());
        int span = 1 << round;
        List<List<Score>> boards = new ArrayList<>();
        for (int from = 0; from < bracket.size(); from += span) {
            boards.add(bracket.subList(from, from + span).stream()
                    .filter(seed -> seed < scores.size())
                    .map(scores::get)
                    .filter(score -> score.halfPoints() == (round - 1) * Pairing.WIN)
                    .toList());
        }
        return boards;
    }

    /** The seeds, from 0, as they stand from top to bottom: 0 7 3 4 1 6 2 5 for five to eight entrants. */
    private static List<Integer> bracket(int entrants) {
        List<Integer> lines = List.of(0);
        while (lines.size() < entrants) {
            int last = 2 * lines.size() - 1;
            lines = lines.stream().flatMap(seed -> Stream.of(seed, last - seed)).toList();
        }
        return lines;
    }
}
