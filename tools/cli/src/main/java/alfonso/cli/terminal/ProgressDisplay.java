package alfonso.cli.terminal;

import java.io.PrintWriter;
import java.util.concurrent.TimeUnit;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarConsumer;
import me.tongfei.progressbar.ProgressBarStyle;

/** Draws a progress bar on a command's standard error, unless the work is over within a second. */
public final class ProgressDisplay implements ProgressBarConsumer {

    public static final long UNKNOWN_STEPS = -1;

    private static final int WIDTH = 78;

    private final PrintWriter err;
    private final long startNanos = System.nanoTime();
    private boolean shown;

    private ProgressDisplay(PrintWriter err) {
        this.err = err;
    }

    public static ProgressBar of(String task, long steps, PrintWriter err) {
        return ProgressBar.builder()
                .setTaskName(task)
                .setInitialMax(steps)
                .setStyle(ProgressBarStyle.ASCII)
                .continuousUpdate()
                .setConsumer(new ProgressDisplay(err))
                .build();
    }

    @Override
    public int getMaxRenderedLength() {
        return WIDTH;
    }

    @Override
    public synchronized void accept(String bar) {
        if (System.nanoTime() - startNanos >= TimeUnit.SECONDS.toNanos(1)) {
            shown = true;
            err.print("\r" + bar);
            err.flush();
        }
    }

    @Override
    public synchronized void close() {
        if (shown) {
            err.println();
        }
    }
}
