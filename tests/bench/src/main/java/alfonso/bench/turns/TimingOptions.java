package alfonso.bench.turns;

import java.time.Duration;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** How long a benchmark of the whole stack warms up and measures. */
public final class TimingOptions {
    public static final class Positive implements ITypeConverter<Integer> {
        @Override
        public Integer convert(String text) {
            if (!text.matches("[1-9]\\d{0,4}")) {
                throw new TypeConversionException("'" + text + "' is not a whole number from 1 to 99999");
            }
            return Integer.valueOf(text);
        }
    }

    @Option(
            names = "--warm-up",
            paramLabel = "SECONDS",
            converter = Positive.class,
            description = "Play for at least this long first, while the JVMs compile. Default: ${DEFAULT-VALUE}.")
    int warmUpSeconds = 360;

    @Option(
            names = "--seconds",
            paramLabel = "SECONDS",
            converter = Positive.class,
            description = "The length of each measurement. Default: ${DEFAULT-VALUE}.")
    int seconds = 15;

    @Option(
            names = "--runs",
            paramLabel = "N",
            converter = Positive.class,
            description = "Each figure is the median of this many. Default: ${DEFAULT-VALUE}.")
    int runs = 3;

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
