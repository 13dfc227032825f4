package alfonso.bench.parts;

import alfonso.bench.report.Median;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * Our code against a yardstick at the same work. They take turns, so that whatever else the machine does falls on
 * both. Each figure is the median of the runs.
 */
record SpeedComparison(List<Run> runs) {

    static final int RUNS = 3;

    interface Work {
        void run() throws IOException, InterruptedException;
    }

    record Run(double ourSeconds, double yardstickSeconds) {}

    static SpeedComparison between(Work ours, Work yardstick, Consumer<String> progress)
            throws IOException, InterruptedException {
        List<Run> runs = new ArrayList<>();
        for (int run = 1; run <= RUNS; run++) {
            progress.accept("Run %d of %d".formatted(run, RUNS));
            runs.add(new Run(seconds(ours), seconds(yardstick)));
        }
        return new SpeedComparison(runs);
    }

    double ourRate(long units) {
        return units / Median.of(runs, Run::ourSeconds);
    }

    double yardstickRate(long units) {
        return units / Median.of(runs, Run::yardstickSeconds);
    }

    /** Our speed over the yardstick's. */
    double ratio() {
        return ourRate(1) / yardstickRate(1);
    }

    private static double seconds(Work work) throws IOException, InterruptedException {
        long start = System.nanoTime();
        work.run();
        return (System.nanoTime() - start) / 1e9;
    }
}
