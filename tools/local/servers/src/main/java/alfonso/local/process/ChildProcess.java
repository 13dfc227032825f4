package alfonso.local.process;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A server that runs as a child of this JVM and never outlives it. It can be stopped and started any number of times. */
public final class ChildProcess {
    private static final Duration TIME_TO_START = Duration.ofMinutes(10);
    private static final Duration TIME_TO_STOP = Duration.ofSeconds(10);

    /** Short, since an orphan that nobody reaps seems alive for good. */
    private static final Duration TIME_TO_DIE = Duration.ofSeconds(1);

    private final Program program;
    private final Supplier<Map<String, String>> preparation;
    private final Path pidFile;
    private volatile ChildLog log;
    private volatile @Nullable Process process;
    private volatile boolean wanted;

    public ChildProcess(DataFolder home, Program program) {
        this(home, program, Map::of);
    }

    /**
     * @param preparation runs before each start, and gives more of the environment. So a restart takes up a rotated key, or
     *     a data folder that has been replaced
     */
    public ChildProcess(DataFolder home, Program program, Supplier<Map<String, String>> preparation) {
        this.program = program;
        this.preparation = preparation;
        pidFile = home.folder("run").resolve(program.name() + ".pid");
        log = ChildLog.fromNow(home.folder("logs").resolve(program.name() + ".log"));
    }

    public String name() {
        return program.name();
    }

    public Path logFile() {
        return log.file();
    }

    /** The process of that name that a stack in another JVM is running. */
    public static Optional<ProcessHandle> runningIn(DataFolder home, String name) throws IOException {
        return Orphans.find(home.folder("run").resolve(name + ".pid"));
    }

    /** Its first line is the id of the latest process. */
    public Path pidFile() {
        return pidFile;
    }

    public ProcessHandle handle() {
        Process current = process;
        if (current == null) {
            throw new IllegalStateException(name() + " was never started");
        }
        return current.toHandle();
    }

    public boolean isAlive() {
        Process current = process;
        return current != null && current.isAlive();
    }

    /** Whether it has ended without being stopped or killed through this object. */
    public synchronized boolean hasDied() {
        return wanted && !isAlive();
    }

    /** Starts it unless it is running, and returns without waiting for it to be ready. */
    public synchronized void launch() {
        wanted = true;
        if (isAlive()) {
            return;
        }
        // Ctrl-C reaches every process of the terminal. Children ignore it, so that they can be stopped in order.
        var command = new ArrayList<>(List.of("sh", "-c", "trap '' INT; exec \"$@\"", name()));
        command.addAll(program.command());
        ProcessBuilder builder = CommandLines.builder(command)
                .directory(pidFile.resolveSibling(".").toFile())
                .redirectOutput(Redirect.appendTo(logFile().toFile()));
        builder.environment().putAll(program.environment());

        try {
            Orphans.end(pidFile, program.abort());
            builder.environment().putAll(preparation.get());
            log = ChildLog.fromNow(logFile());
            Process started = builder.start();
            process = started;
            Orphans.prevent(started, program.abort(), pidFile);
        } catch (IOException e) {
            throw new CannotStart("Cannot start " + name() + ": " + e.getMessage(), e);
        }
    }

    /** One step, so that it cannot undo a stop that comes between the look and the launch. */
    public synchronized void relaunchIfDied() {
        if (hasDied()) {
            launch();
        }
    }

    /** Starts it unless it is running, and waits until it is ready. */
    public void start() {
        launch();
        awaitReady(List.of(this));
    }

    /** Waits until all are ready, and fails as soon as any has ended. */
    public static void awaitReady(Collection<ChildProcess> children) {
        firstUnready(children, TIME_TO_START).ifPresent(late -> {
            throw new CannotStart("%s was not ready after %d s. %s"
                    .formatted(late.name(), TIME_TO_START.toSeconds(), late.log.lastWords()));
        });
    }

    /** Waits for as long as that at most, and fails as soon as any has ended. Empty once all are ready. */
    public static Optional<ChildProcess> firstUnready(Collection<ChildProcess> children, Duration patience) {
        var pending = new ArrayList<>(children);
        Waiting.until(patience, () -> {
            for (ChildProcess child : children) {
                if (!child.isAlive()) {
                    throw new CannotStart(child.name() + " could not start. " + child.log.lastWords());
                }
            }
            while (!pending.isEmpty() && pending.get(0).program.isReady().getAsBoolean()) {
                pending.remove(0);
            }
            return pending.isEmpty();
        });
        return pending.stream().findFirst();
    }

    /** Asks it to end, and kills it if it takes too long. */
    public void stop() {
        stopAll(List.of(this));
    }

    /** Stops several side by side. */
    public static void stopAll(Collection<ChildProcess> children) {
        children.forEach(ChildProcess::askToStop);
        try {
            Waiting.until(TIME_TO_STOP, () -> children.stream().noneMatch(ChildProcess::isAlive));
        } finally {
            children.forEach(ChildProcess::kill);
        }
    }

    /** SIGKILL, for it and its own children. It stays down until it is started again. */
    public synchronized void kill() {
        wanted = false;
        Process current = process;
        if (current != null && current.isAlive()) {
            List<ProcessHandle> descendants = current.descendants().toList();
            current.destroyForcibly();
            descendants.forEach(ProcessHandle::destroyForcibly);
            current.onExit().join();
            // PostgreSQL does not start while any of them still has its memory.
            CompletableFuture.allOf(descendants.stream()
                            .filter(ProcessHandle::isAlive)
                            .map(ProcessHandle::onExit)
                            .toArray(CompletableFuture<?>[]::new))
                    .completeOnTimeout(null, TIME_TO_DIE.toMillis(), TimeUnit.MILLISECONDS)
                    .join();
        }
    }

    /** Sends a signal as an outsider would: if that ends the process, it {@link #hasDied}. */
    public void signal(Signal signal) {
        signal.send(handle());
    }

    private synchronized void askToStop() {
        wanted = false;
        if (isAlive()) {
            signal(program.stop());
        }
    }
}
