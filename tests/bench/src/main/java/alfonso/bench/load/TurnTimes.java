package alfonso.bench.load;

import java.time.Duration;
import java.util.concurrent.TimeUnit;
import org.HdrHistogram.Histogram;

/** The turns that were answered in a stretch of time, and how long each took. */
public final class TurnTimes {
    private static final int SIGNIFICANT_DIGITS = 3;

    private final Histogram micros = new Histogram(SIGNIFICANT_DIGITS);
    private int gamesEnded;

    public void recordSince(long startNanos) {
        micros.recordValue(TimeUnit.NANOSECONDS.toMicros(System.nanoTime() - startNanos));
    }

    public long turns() {
        return micros.getTotalCount();
    }

    void countEnding() {
        gamesEnded++;
    }

    public int gamesEnded() {
        return gamesEnded;
    }

    public double turnsPerSecond(Duration length) {
        return turns() * 1000.0 / length.toMillis();
    }

    public double percentileMs(double percentile) {
        return micros.getValueAtPercentile(percentile) / 1000.0;
    }
}
