package alfonso.cli.certify;

import java.util.Arrays;
import org.apache.commons.statistics.distribution.HypergeometricDistribution;

final class OverlapTrial implements Trial {
    private static final int DRAW = 3;

    private final Histogram histogram;

    /** The faces of the two draws, as sets of bits. */
    private final long[] draws = new long[2];

    private int taken;

    OverlapTrial(int sides) {
        // Given how many different faces each draw shows, the number in common is hypergeometric.
        double[] different = Occupancy.after(DRAW, sides);
        double[] chances = new double[DRAW + 1];
        for (int first = 1; first < different.length; first++) {
            for (int second = 1; second < different.length; second++) {
                var common = HypergeometricDistribution.of(sides, first, second);
                for (int k = 0; k <= DRAW; k++) {
                    chances[k] += different[first] * different[second] * common.probability(k);
                }
            }
        }
        histogram = new Histogram(0, chances);
    }

    @Override
    public void see(int[] faces) {
        for (int face : faces) {
            draws[taken++ / DRAW] |= 1L << face;
            if (taken == 2 * DRAW) {
                histogram.count(Long.bitCount(draws[0] & draws[1]));
                Arrays.fill(draws, 0);
                taken = 0;
            }
        }
    }

    @Override
    public TrialResult finding() {
        return histogram.finding(Method.OVERLAPS);
    }
}
