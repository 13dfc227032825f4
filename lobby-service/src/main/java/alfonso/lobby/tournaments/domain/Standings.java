package alfonso.lobby.tournaments.domain;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;

/** The entrants by points, and what each place is worth. */
public final class Standings {

    /** Equal points share a place. */
    public record Line(Score score, int place, long prize) {}

    private Standings() {}

    /**
     * Players who share a place share the prizes of the places that they fill. Where fewer entered than there are
     * prizes, the others grow in proportion. What rounding leaves goes a unit each to the first in the list.
     */
    static List<Line> of(Collection<Score> scores, List<Integer> shares, long prizeMoney) {
        List<Score> ranked = scores.stream().sorted(Score.BY_RANK).toList();
        List<Integer> points = ranked.stream().map(Score::halfPoints).toList();
        long claimed = sum(shares, 0, ranked.size());
        List<Line> lines = new ArrayList<>();
        for (Score score : ranked) {
            int above = points.indexOf(score.halfPoints());
            int level = Collections.frequency(points, score.halfPoints());
            lines.add(new Line(
                    score, above + 1, Math.multiplyExact(prizeMoney, sum(shares, above, level)) / (claimed * level)));
        }
        long left = prizeMoney - lines.stream().mapToLong(Line::prize).sum();
        for (int at = 0; at < left; at++) {
            Line line = lines.get(at);
            lines.set(at, new Line(line.score(), line.place(), line.prize() + 1));
        }
        return lines;
    }

    private static long sum(List<Integer> shares, int from, int count) {
        return shares.stream()
                .skip(from)
                .limit(count)
                .mapToLong(Integer::longValue)
                .sum();
    }
}
