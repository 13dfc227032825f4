package alfonso.bench.report;

import java.math.BigDecimal;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/** The median turn against turns a second, as SVG. Both axes are logarithmic, since the servers differ a hundredfold. */
public final class LatencyPlot {

    private static final List<String> COLOURS = List.of("#b3261e", "#1f5fa8", "#2e7d32");
    private static final List<Integer> RATES = List.of(30, 100, 300, 1000, 3000, 10_000, 30_000);
    private static final List<Double> MILLIS = List.of(0.1, 1.0, 10.0, 100.0, 1000.0);

    private LatencyPlot() {}

    public static String of(Map<String, List<LoadPoint>> servers) {
        var svg = new StringBuilder("""
                <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 640 400" font-family="sans-serif" font-size="13">
                <rect width="640" height="400" fill="white"/>
                <text x="340" y="392" text-anchor="middle">turns a second</text>
                <text x="8" y="18">median turn, ms</text>
                """);
        for (int rate : RATES) {
            add(
                    svg,
                    "<path d='M%.0f 30V350' stroke='#ddd'/><text x='%1$.0f' y='370' text-anchor='middle'>%,d</text>",
                    x(rate),
                    rate);
        }
        for (double millis : MILLIS) {
            String label = BigDecimal.valueOf(millis).stripTrailingZeros().toPlainString();
            add(
                    svg,
                    "<path d='M60 %.0fH610' stroke='#ddd'/><text x='52' y='%1$.0f' dy='4' text-anchor='end'>%s</text>",
                    y(millis),
                    label);
        }
        Iterator<String> colours = COLOURS.iterator();
        servers.forEach((name, points) -> {
            add(svg, "<g fill='%s'>", colours.next());
            curve(svg, name, points);
            add(svg, "</g>");
        });
        return svg + "</svg>\n";
    }

    private static void curve(StringBuilder svg, String name, List<LoadPoint> points) {
        for (LoadPoint point : points) {
            add(
                    svg,
                    "<circle cx='%.0f' cy='%.0f' r='4'/><text x='%1$.0f' y='%2$.0f' dx='7' dy='12' font-size='10'>%d</text>",
                    x(point.turnsPerSecond()),
                    y(point.medianMs()),
                    point.games());
        }
        String line = points.stream()
                .map(point -> Math.round(x(point.turnsPerSecond())) + "," + Math.round(y(point.medianMs())))
                .collect(Collectors.joining(" "));
        LoadPoint last = points.get(points.size() - 1);
        add(svg, "<polyline points='%s' fill='none' stroke='#888'/>", line);
        add(
                svg,
                "<text x='%.0f' y='%.0f' dy='-10' text-anchor='middle' font-weight='bold'>%s</text>",
                x(last.turnsPerSecond()),
                y(last.medianMs()),
                name);
    }

    private static double x(double rate) {
        return 60 + 550 * Math.log10(rate / 30) / 3;
    }

    private static double y(double millis) {
        return 350 - 80 * Math.log10(millis / 0.1);
    }

    @SuppressWarnings("AnnotateFormatMethod") // The annotation is not on the class path.
    private static void add(StringBuilder svg, String format, Object... values) {
        svg.append(String.format(Locale.ROOT, format, values)).append('\n');
    }
}
