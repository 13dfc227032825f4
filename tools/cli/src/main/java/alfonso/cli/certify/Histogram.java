package alfonso.cli.certify;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Counts of independent outcomes whose exact chances are known, judged by Pearson's chi-square. */
final class Histogram {
    private final int least;
    private final double[] chances;
    private final long[] counts;

    /** {@code chances[i]} is that of the outcome {@code least + i}; the last also stands for all that are greater. */
    Histogram(int least, double[] chances) {
        this.least = least;
        this.chances = chances;
        counts = new long[chances.length];
    }

    void count(int outcome) {
        counts[Math.min(outcome - least, counts.length - 1)]++;
    }

    /** Neighbours are pooled until each cell expects enough. The cells depend on the total alone, not on the counts. */
    TrialResult finding(Method test) {
        long total = Arrays.stream(counts).sum();
        List<TrialResult.Part> cells = new ArrayList<>();
        int from = 0;
        for (int to = 1; to <= counts.length; to++) {
            double chance = chance(from, to);
            double rest = chance(to, counts.length);
            if (to == counts.length || total * Math.min(chance, rest) >= TrialResult.MIN_EXPECTED) {
                long observed = Arrays.stream(counts, from, to).sum();
                double expected = total * chance;
                double deviation = (observed - expected) / Math.sqrt(expected * (1 - chance));
                cells.add(new TrialResult.Part(label(from, to - 1), (double) observed, expected, deviation));
                from = to;
            }
        }
        double chiSquare = cells.stream()
                .mapToDouble(cell -> Math.pow(cell.observed() - cell.expected(), 2) / cell.expected())
                .sum();
        return TrialResult.of(test, total, cells.size() - 1, chiSquare, cells);
    }

    private double chance(int from, int to) {
        return Arrays.stream(chances, from, to).sum();
    }

    private String label(int first, int last) {
        String start = String.valueOf(least + first);
        if (first == last) {
            return start;
        }
        return last == counts.length - 1 ? start + "+" : start + "-" + (least + last);
    }
}
