package alfonso.cli.certify;

import java.util.List;

/** A test's parts as an SVG bar chart, in standard errors from what fair dice give. */
final class Plot {
    private static final double LEFT = 34;
    private static final double WIDTH = 280;
    private static final double MIDDLE = 66;
    private static final double HALF_HEIGHT = 56;
    private static final int MOST_LABELS = 8;

    /** A fair die's bar stays within this many standard errors 99 times in 100. */
    private static final double BAND = 2.576;

    private Plot() {}

    static String of(TrialResult test) {
        List<TrialResult.Part> parts = test.parts();
        double largest = parts.stream()
                .mapToDouble(part -> Math.abs(part.deviation()))
                .max()
                .orElse(0);
        double range = Math.max(4, Math.ceil(largest));
        double scale = HALF_HEIGHT / range;
        double step = WIDTH / parts.size();
        int labelEvery = (parts.size() + MOST_LABELS - 1) / MOST_LABELS;

        StringBuilder svg = new StringBuilder(Html.fill(
                """
                <svg viewBox="0 0 320 160" role="img" aria-label="%s, by %s">
                <rect class="band" x="%.0f" y="%.1f" width="%.0f" height="%.1f"/>
                <text x="174" y="154">%s</text>
                """,
                test.test(),
                test.test().axis(),
                LEFT,
                MIDDLE - BAND * scale,
                WIDTH,
                2 * BAND * scale,
                test.test().axis()));
        for (double mark : new double[] {-range, 0, range}) {
            svg.append(Html.fill("<text x=\"16\" y=\"%.1f\">%.0f</text>\n", MIDDLE - mark * scale + 3, mark));
        }
        for (int at = 0; at < parts.size(); at++) {
            TrialResult.Part part = parts.get(at);
            double centre = LEFT + (at + 0.5) * step;
            svg.append(bar(part, centre, Math.min(24, 0.7 * step), scale));
            if (at % labelEvery == 0) {
                svg.append(Html.fill("<text x=\"%.1f\" y=\"138\">%s</text>\n", centre, part.label()));
            }
        }
        return svg + Html.fill("<path class=\"axis\" d=\"M%.0f %.0fh%.0f\"/></svg>", LEFT, MIDDLE, WIDTH);
    }

    private static String bar(TrialResult.Part part, double centre, double width, double scale) {
        return Html.fill(
                """
                <rect class="bar" x="%.1f" y="%.1f" width="%.1f" height="%.1f">\
                <title>%s: %.8g, where %.8g is expected</title></rect>
                """,
                centre - width / 2,
                MIDDLE - Math.max(0, part.deviation()) * scale,
                width,
                Math.abs(part.deviation()) * scale,
                part.label(),
                part.observed(),
                part.expected());
    }
}
