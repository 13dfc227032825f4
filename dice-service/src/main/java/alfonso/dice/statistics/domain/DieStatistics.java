package alfonso.dice.statistics.domain;

import java.util.List;
import org.apache.commons.statistics.inference.ChiSquareTest;
import org.apache.commons.statistics.inference.SignificanceResult;
import org.jspecify.annotations.Nullable;

/**
 * How one kind of die has fallen so far.
 *
 * @param faces how often each face was served, from 1 up
 * @param pValue the chance that a fair die is at least this uneven; absent until the test means something
 */
public record DieStatistics(
        int sides,
        long rolls,
        List<Long> faces,
        @Nullable Double chiSquare,
        @Nullable Double pValue) {

    /** The usual condition for the chi-square approximation. */
    private static final int MIN_EXPECTED_PER_FACE = 5;

    public static DieStatistics of(List<Long> faces) {
        long rolls = faces.stream().mapToLong(Long::longValue).sum();
        if (rolls < (long) MIN_EXPECTED_PER_FACE * faces.size()) {
            return new DieStatistics(faces.size(), rolls, faces, null, null);
        }
        SignificanceResult test = ChiSquareTest.withDefaults()
                .test(faces.stream().mapToLong(Long::longValue).toArray());
        return new DieStatistics(faces.size(), rolls, faces, test.getStatistic(), test.getPValue());
    }
}
