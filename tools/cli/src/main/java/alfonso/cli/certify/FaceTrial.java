package alfonso.cli.certify;

import java.util.Arrays;

final class FaceTrial implements Trial {
    private final Histogram histogram;

    FaceTrial(int sides) {
        double[] chances = new double[sides];
        Arrays.fill(chances, 1.0 / sides);
        histogram = new Histogram(1, chances);
    }

    @Override
    public void see(int[] faces) {
        for (int face : faces) {
            histogram.count(face + 1);
        }
    }

    @Override
    public TrialResult finding() {
        return histogram.finding(Method.CHI_SQUARE);
    }
}
