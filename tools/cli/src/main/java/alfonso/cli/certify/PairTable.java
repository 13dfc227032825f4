package alfonso.cli.certify;

import java.util.List;

/**
 * How often each two faces came together. Only what is left once each side's own frequencies are taken out is judged.
 * Under fair dice that part is uncorrelated between tables, even where they share faces, so their chi-squares add up.
 */
final class PairTable {
    private final String label;
    private final int sides;
    private final long[][] counts;
    private long total;

    PairTable(String label, int sides) {
        this.label = label;
        this.sides = sides;
        counts = new long[sides][sides];
    }

    void count(int first, int second) {
        counts[first][second]++;
        total++;
    }

    static TrialResult finding(Method test, List<PairTable> all) {
        List<PairTable> tables = all.stream()
                .filter(table -> table.expected() >= TrialResult.MIN_EXPECTED)
                .toList();
        return TrialResult.of(
                test,
                all.stream().mapToLong(table -> table.total).sum(),
                tables.stream()
                        .mapToInt(table -> (table.sides - 1) * (table.sides - 1))
                        .sum(),
                tables.stream().mapToDouble(PairTable::chiSquare).sum(),
                tables.stream().map(PairTable::correlation).toList());
    }

    private double expected() {
        return (double) total / (sides * sides);
    }

    private double chiSquare() {
        double[] rows = new double[sides];
        double[] columns = new double[sides];
        for (int row = 0; row < sides; row++) {
            for (int column = 0; column < sides; column++) {
                rows[row] += counts[row][column];
                columns[column] += counts[row][column];
            }
        }
        double squares = 0;
        for (int row = 0; row < sides; row++) {
            for (int column = 0; column < sides; column++) {
                squares += Math.pow(counts[row][column] - (rows[row] + columns[column]) / sides + expected(), 2);
            }
        }
        return squares / expected();
    }

    /** The linear correlation, about a fair die's mean and variance. */
    private TrialResult.Part correlation() {
        double mean = (sides - 1) / 2.0;
        double variance = (sides * sides - 1) / 12.0;
        double products = 0;
        for (int row = 0; row < sides; row++) {
            for (int column = 0; column < sides; column++) {
                products += counts[row][column] * (row - mean) * (column - mean);
            }
        }
        double coefficient = products / total / variance;
        return new TrialResult.Part(label, coefficient, 0, coefficient * Math.sqrt((double) total));
    }
}
