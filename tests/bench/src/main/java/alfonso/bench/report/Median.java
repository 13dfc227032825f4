package alfonso.bench.report;

import java.util.Collection;
import java.util.function.ToDoubleFunction;

/** The middle one of several runs, which one disturbed run cannot move far. */
public final class Median {
    private Median() {}

    public static <T> double of(Collection<T> runs, ToDoubleFunction<T> figure) {
        double[] sorted = runs.stream().mapToDouble(figure).sorted().toArray();
        return (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2;
    }
}
