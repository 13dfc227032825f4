package alfonso.cli.certify;

import java.util.Arrays;
import java.util.BitSet;

final class DuplicateTrial implements Trial {
    private static final int DRAW = 3;
    private static final int GROUP = 16;

    private final int sides;
    private final Histogram histogram;
    private final BitSet seen = new BitSet();
    private int draw;
    private int taken;

    DuplicateTrial(int sides) {
        this.sides = sides;
        double[] different = Occupancy.after(GROUP, (int) Math.pow(sides, DRAW));
        double[] chances = new double[GROUP];
        Arrays.setAll(chances, repeats -> different[GROUP - repeats]);
        histogram = new Histogram(0, chances);
    }

    @Override
    public void see(int[] faces) {
        for (int face : faces) {
            draw = draw * sides + face;
            if (++taken % DRAW == 0) {
                seen.set(draw);
                draw = 0;
            }
            if (taken == GROUP * DRAW) {
                histogram.count(GROUP - seen.cardinality());
                seen.clear();
                taken = 0;
            }
        }
    }

    @Override
    public TrialResult finding() {
        return histogram.finding(Method.DUPLICATES);
    }
}
