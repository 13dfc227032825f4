package alfonso.bench.report;

import alfonso.gamelog.json.LogJson;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;

/** What a benchmark measured, in order, for people or for programs. */
public final class Figures {
    /** No run repeats to more digits than this. */
    private static final MathContext PRECISION = new MathContext(4);

    private record Figure(String label, BigDecimal value) {}

    private final Map<String, Figure> byMember = new LinkedHashMap<>();

    /** {@code member} is its name in JSON, and {@code label} says the same in words, with the unit. */
    public Figures add(String member, String label, double value) {
        byMember.put(member, new Figure(label, plain(new BigDecimal(value, PRECISION))));
        return this;
    }

    public Figures add(String member, String label, long count) {
        byMember.put(member, new Figure(label, BigDecimal.valueOf(count)));
        return this;
    }

    public String toJson() {
        Map<String, BigDecimal> values = new LinkedHashMap<>();
        byMember.forEach((member, figure) -> values.put(member, figure.value()));
        return LogJson.write(values);
    }

    public String toText() {
        return byMember.values().stream()
                .map(figure -> "%10s  %s".formatted(figure.value().toPlainString(), figure.label()))
                .collect(Collectors.joining(System.lineSeparator()));
    }

    private static BigDecimal plain(BigDecimal number) {
        return number.scale() < 0 ? number.setScale(0) : number;
    }
}
