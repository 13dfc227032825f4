package alfonso.bench.turns;

import alfonso.cli.terminal.OptionRange;
import java.time.Duration;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** How long a benchmark of the whole stack warms up and measures. */
public final class TimingOptions {
    private static final int MOST = 99_999;

    @Spec(Spec.Target.MIXEE)
    CommandSpec spec;

    public @Option(
            names = "--warm-up",
            paramLabel = "SECONDS",
            description = "Play for at least this long first, while the JVMs compile. Default: ${DEFAULT-VALUE}.") int
            warmUpSeconds = 360;

    @Option(
            names = "--seconds",
            paramLabel = "SECONDS",
            description = "The length of each measurement. Default: ${DEFAULT-VALUE}.")
    int seconds = 15;

    @Option(
            names = "--runs",
            paramLabel = "N",
            description = "Each figure is the median of this many. Default: ${DEFAULT-VALUE}.")
    int runs = 3;

    /** Refuses any number that is out of range, and the command's own number of {@code games} too. */
    public void check(int games) {
        OptionRange.check(spec, "--games", games, 1, MOST);
        OptionRange.check(spec, "--warm-up", warmUpSeconds, 1, MOST);
        OptionRange.check(spec, "--seconds", seconds, 1, MOST);
        OptionRange.check(spec, "--runs", runs, 1, MOST);
    }

    public Duration warmUp() {
        return Duration.ofSeconds(warmUpSeconds);
    }

    public Duration window() {
        return Duration.ofSeconds(seconds);
    }

    public int runs() {
        return runs;
    }
}
