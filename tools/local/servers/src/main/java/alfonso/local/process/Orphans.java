package alfonso.local.process;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** Sees to it that no child outlives this JVM, even if the JVM is killed and can run nothing more. */
final class Orphans {
    private Orphans() {}

    /** Starts a shell that waits on a pipe from this JVM, and signals the child when the system closes that pipe. */
    @SuppressWarnings("FutureReturnValueIgnored") // Dismissing the watchdog cannot fail.
    static void prevent(Process child, Signal abort, Path pidFile) throws IOException {
        String script = "trap '' INT TERM HUP; read -r _; kill -s %s %2$d; kill -s CONT %2$d"
                .formatted(abort.name(), child.pid());
        Process watchdog = CommandLines.builder(List.of("sh", "-c", script)).start();
        child.onExit().thenRun(watchdog::destroyForcibly);
        Files.write(pidFile, List.of(String.valueOf(child.pid()), identity(child.toHandle(), pidFile)));
    }

    /** Ends what an earlier JVM left running, should its watchdog have been killed along with it. */
    static void end(Path pidFile, Signal abort) throws IOException {
        find(pidFile).ifPresent(orphan -> {
            abort.send(orphan);
            Waiting.until(Duration.ofSeconds(5), () -> !orphan.isAlive());
        });
    }

    static Optional<ProcessHandle> find(Path pidFile) throws IOException {
        List<String> lines = Files.exists(pidFile) ? Files.readAllLines(pidFile) : List.of();
        return lines.size() == 2 && lines.get(0).matches("\\d{1,10}")
                ? ProcessHandle.of(Long.parseLong(lines.get(0)))
                        .filter(process -> identity(process, pidFile).equals(lines.get(1)))
                : Optional.empty();
    }

    /** Ids are reused and folders are copied, so an id alone does not prove that a process is ours. */
    private static String identity(ProcessHandle process, Path pidFile) {
        return process.info().startInstant().map(String::valueOf).orElse("ended") + " " + pidFile;
    }
}
