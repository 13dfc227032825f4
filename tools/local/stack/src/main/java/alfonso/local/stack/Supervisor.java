package alfonso.local.stack;

import alfonso.local.process.CannotStart;
import alfonso.local.process.ChildProcess;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;

/** Restarts the processes that die. One that was stopped or killed on purpose stays down. */
final class Supervisor implements AutoCloseable {
    private static final long LOOK_EVERY_MILLIS = 200;

    private final List<String> deaths = new CopyOnWriteArrayList<>();
    private final List<Thread> watchers;

    Supervisor(List<ChildProcess> children, Duration longestDelay, Consumer<String> report) {
        watchers = children.stream()
                .map(child ->
                        new Thread(() -> watch(child, new Backoff(longestDelay), report), "supervise-" + child.name()))
                .toList();
        for (Thread watcher : watchers) {
            watcher.setDaemon(true);
            watcher.start();
        }
    }

    List<String> deaths() {
        return List.copyOf(deaths);
    }

    @Override
    public void close() {
        watchers.forEach(Thread::interrupt);
    }

    private void watch(ChildProcess child, Backoff backoff, Consumer<String> report) {
        try {
            while (true) {
                long since = System.nanoTime();
                while (!child.hasDied()) {
                    Thread.sleep(LOOK_EVERY_MILLIS);
                }
                deaths.add(child.name());
                long delayMillis = backoff.afterRunOf(Duration.ofNanos(System.nanoTime() - since))
                        .toMillis();
                report.accept("%s died, and restarts in %.1f s. Its log is %s"
                        .formatted(child.name(), delayMillis / 1000.0, child.logFile()));
                Thread.sleep(delayMillis);
                try {
                    child.relaunchIfDied();
                } catch (CannotStart e) {
                    report.accept(String.valueOf(e.getMessage()));
                }
            }
        } catch (InterruptedException closed) {
            Thread.currentThread().interrupt();
        }
    }
}
