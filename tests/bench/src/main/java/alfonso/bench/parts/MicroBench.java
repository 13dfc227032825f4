package alfonso.bench.parts;

import alfonso.bench.report.Figures;
import alfonso.bench.report.Median;
import alfonso.bench.report.Output;
import alfonso.local.process.CannotStart;
import java.util.regex.Pattern;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "micro", description = "Time move generation, a roll, and hashing and reading an event, with JMH.")
public final class MicroBench implements Runnable {
    @Mixin
    Output output;

    private final Figures figures = new Figures();

    @Override
    public void run() {
        measure("generateMoves", "generate the legal moves of a Welschschach position");
        measure("roll", "roll a die and sign the roll");
        measure("hashEvent", "hash an event");
        measure("parseEvent", "read an event and check its hash");
        output.print(figures);
    }

    /** A run is a JVM of its own. */
    private void measure(String benchmark, String task) {
        output.progress("Timing how long it takes to " + task);
        figures.add(
                benchmark + "Micros",
                "µs to " + task,
                Median.of(
                        results(benchmark).getBenchmarkResults(),
                        run -> run.getPrimaryResult().getScore()));
    }

    private static RunResult results(String benchmark) {
        Options options = new OptionsBuilder()
                .include(Pattern.quote(MicroBenchmarks.class.getName() + "." + benchmark) + "$")
                .verbosity(VerboseMode.SILENT)
                .shouldFailOnError(true)
                .build();
        try {
            return new Runner(options).runSingle();
        } catch (RunnerException e) {
            throw new CannotStart("JMH could not run " + benchmark + ": " + e, e);
        }
    }
}
