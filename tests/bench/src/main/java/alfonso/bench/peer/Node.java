package alfonso.bench.peer;

import static java.nio.charset.StandardCharsets.UTF_8;

import alfonso.local.process.CannotStart;
import alfonso.local.stack.Project;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;

/** Runs Node.js and npm in tests/bench/peer. */
final class Node {
    static final Path FOLDER = Project.root().resolve("tests/bench/peer");

    private Node() {}

    /** Passes its standard error on line by line, and returns its standard output, which must be short. */
    static String run(List<String> command, Consumer<String> progress) {
        try {
            Process process =
                    new ProcessBuilder(command).directory(FOLDER.toFile()).start();
            try (var errors = process.errorReader(UTF_8)) {
                errors.lines().forEach(progress);
            }
            String output = new String(process.getInputStream().readAllBytes(), UTF_8);
            if (process.onExit().join().exitValue() != 0) {
                throw new CannotStart("\"%s\" failed in %s".formatted(String.join(" ", command), FOLDER));
            }
            return output;
        } catch (IOException e) {
            throw new CannotStart(
                    "The comparison with the peers needs Node.js 20 or later and npm on the PATH. " + e.getMessage(),
                    e);
        }
    }
}
