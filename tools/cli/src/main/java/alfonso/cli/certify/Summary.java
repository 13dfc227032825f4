package alfonso.cli.certify;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Stream;

/** The table of p-values, with a column for each die. */
final class Summary {
    private Summary() {}

    static List<List<String>> rows(CertificationReport report) {
        List<List<String>> rows = new ArrayList<>();
        rows.add(row(report, "", die -> "d" + die.sides()));
        rows.add(row(report, "rolls", die -> String.format(Locale.ROOT, "%,d", die.rolls())));
        rows.add(row(report, "faces", die -> String.format(Locale.ROOT, "%,d", die.faces())));
        for (Method method : Method.values()) {
            rows.add(row(
                    report,
                    method.toString(),
                    die -> die.tests().stream()
                            .filter(test -> test.test() == method)
                            .map(report::grade)
                            .findFirst()
                            .orElse("thrown alone")));
        }
        return rows;
    }

    static void print(CertificationReport report, PrintWriter out) {
        out.println("P-values of " + report.source().description());
        if (!report.dice().isEmpty()) {
            for (List<String> row : rows(report)) {
                out.printf("%-22s", row.get(0));
                row.stream().skip(1).forEach(cell -> out.printf("%15s", cell));
                out.println();
            }
        }
        out.println(report.conclusion());
    }

    private static List<String> row(
            CertificationReport report, String title, Function<CertificationReport.Die, String> cell) {
        return Stream.concat(Stream.of(title), report.dice().stream().map(cell)).toList();
    }
}
