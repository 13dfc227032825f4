package alfonso.cli.certify;

import java.util.List;
import org.apache.commons.statistics.distribution.ChiSquaredDistribution;
import org.jspecify.annotations.Nullable;

/**
 * What one test found.
 *
 * @param chiSquare absent, like {@code pValue}, if there were too few observations to judge
 */
record TrialResult(
        Method test,
        long observations,
        int degreesOfFreedom,
        @Nullable Double chiSquare,
        @Nullable Double pValue,
        List<Part> parts) {

    /** Twice the usual five, since the verdict rests on the far tail of the chi-square approximation. */
    static final int MIN_EXPECTED = 10;

    /**
     * A count or a correlation coefficient, against what fair dice give.
     *
     * @param deviation in standard errors
     */
    record Part(String label, double observed, double expected, double deviation) {}

    static TrialResult of(Method test, long observations, int degreesOfFreedom, double chiSquare, List<Part> parts) {
        if (degreesOfFreedom < 1) {
            return new TrialResult(test, observations, 0, null, null, List.of());
        }
        double pValue = ChiSquaredDistribution.of(degreesOfFreedom).survivalProbability(chiSquare);
        return new TrialResult(test, observations, degreesOfFreedom, chiSquare, pValue, parts);
    }

    boolean failsAt(double threshold) {
        return pValue != null && pValue < threshold;
    }
}
