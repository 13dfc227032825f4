package alfonso.cli.certify;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The report as one page that needs nothing else. It holds numbers and fixed words, and no text from a log. */
final class Html {
    private Html() {}

    static String of(CertificationReport report) throws IOException {
        try (InputStream template = requireNonNull(Html.class.getResourceAsStream("report.html"))) {
            return new String(template.readAllBytes(), UTF_8)
                    .replace("{{verdict}}", report.verdict().toString())
                    .replace("{{conclusion}}", report.conclusion())
                    .replace("{{source}}", report.source().description())
                    .replace("{{scheme}}", report.source().scheme())
                    .replace("{{table}}", table(report))
                    .replace("{{plots}}", each(report.dice(), die -> plots(report, die)))
                    .replace("{{methods}}", each(List.of(Method.values()), Html::method));
        }
    }

    static String fill(String form, Object... values) {
        return String.format(Locale.ROOT, form, values);
    }

    private static String table(CertificationReport report) {
        return each(
                Summary.rows(report),
                row -> "<tr><th>" + row.get(0) + "</th>" + each(row.subList(1, row.size()), Html::cell) + "</tr>\n");
    }

    private static String cell(String text) {
        return (text.endsWith("FAILS") ? "<td class=\"fail\">" : "<td>") + text + "</td>";
    }

    private static String plots(CertificationReport report, CertificationReport.Die die) {
        String figures = each(die.tests(), test -> test.pValue() == null ? "" : figure(report, test));
        return fill("<h3>d%d</h3>\n<div class=\"plots\">%s</div>\n", die.sides(), figures);
    }

    private static String figure(CertificationReport report, TrialResult test) {
        return fill(
                """
                <figure><figcaption><b>%s</b> p = %s<br>
                <small>χ² = %.1f on %d degrees of freedom, n = %,d</small></figcaption>%s</figure>
                """,
                test.test(),
                report.grade(test),
                requireNonNull(test.chiSquare()),
                test.degreesOfFreedom(),
                test.observations(),
                Plot.of(test));
    }

    private static String method(Method method) {
        return "<dt>" + method + "</dt><dd>" + method.description() + "</dd>\n";
    }

    private static <T> String each(List<T> items, Function<T, String> markup) {
        return items.stream().map(markup).collect(Collectors.joining());
    }
}
