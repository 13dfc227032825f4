package alfonso.bench.load;

import java.time.Duration;

/** A timetable of evenly spaced arrivals, which begins now and waits for nobody. */
public final class Arrivals {
    private final long startNanos = System.nanoTime();
    private final double gapNanos;
    private final long count;
    private long taken;

    public Arrivals(double perSecond, Duration length) {
        gapNanos = Duration.ofSeconds(1).toNanos() / perSecond;
        count = (long) (length.toNanos() / gapNanos);
    }

    public boolean remain() {
        return taken < count;
    }

    public boolean isDue() {
        return remain() && System.nanoTime() - nextNanos() >= 0;
    }

    /** When the next arrival fell due, by {@link System#nanoTime}. */
    public long take() {
        long due = nextNanos();
        taken++;
        return due;
    }

    private long nextNanos() {
        return startNanos + (long) (taken * gapNanos);
    }
}
