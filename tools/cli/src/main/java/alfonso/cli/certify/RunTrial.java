package alfonso.cli.certify;

final class RunTrial implements Trial {
    private final Histogram histogram;
    private int last;
    private int length;

    RunTrial(int sides) {
        // Of the sides^k ways for k faces to fall, (sides choose k) rise strictly.
        double[] chances = new double[sides];
        double atLeast = 1;
        for (int k = 1; k <= sides; k++) {
            double longer = atLeast * (sides - k) / (k + 1) / sides;
            chances[k - 1] = atLeast - longer;
            atLeast = longer;
        }
        histogram = new Histogram(1, chances);
    }

    @Override
    public void see(int[] faces) {
        for (int face : faces) {
            if (length == 0 || face > last) {
                last = face;
                length++;
            } else {
                histogram.count(length);
                length = 0;
            }
        }
    }

    @Override
    public TrialResult finding() {
        return histogram.finding(Method.RUNS);
    }
}
