package alfonso.cli.certify;

final class CouponTrial implements Trial {
    private final int sides;
    private final int longest;
    private final Histogram histogram;
    private long seen;
    private int length;

    CouponTrial(int sides) {
        this.sides = sides;
        longest = 6 * sides;
        double[] chances = new double[longest - sides + 1];
        double completeBefore = 0;
        for (int draws = sides; draws <= longest; draws++) {
            double complete = draws == longest ? 1 : Occupancy.after(draws, sides)[sides];
            chances[draws - sides] = complete - completeBefore;
            completeBefore = complete;
        }
        histogram = new Histogram(sides, chances);
    }

    @Override
    public void see(int[] faces) {
        for (int face : faces) {
            seen |= 1L << face;
            // Giving up at the longest length lets a die that never shows some face be counted too.
            if (++length == longest || Long.bitCount(seen) == sides) {
                histogram.count(length);
                seen = 0;
                length = 0;
            }
        }
    }

    @Override
    public TrialResult finding() {
        return histogram.finding(Method.COUPON_COLLECTOR);
    }
}
