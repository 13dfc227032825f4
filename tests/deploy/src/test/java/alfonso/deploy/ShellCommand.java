package alfonso.deploy;

import static org.assertj.core.api.Assertions.assertThat;

import alfonso.local.process.DataFolder;
import alfonso.local.stack.Project;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** A command that has been run from the top of the project. */
record ShellCommand(int status, String output, String errors) {

    static ShellCommand of(String... command) {
        return of(List.of(command), Map.of(), "");
    }

    static ShellCommand of(List<String> command, Map<String, String> environment, String input) {
        try (DataFolder scratch = DataFolder.temporary()) {
            Path in = Files.writeString(scratch.path().resolve("in"), input);
            Path out = scratch.path().resolve("out");
            Path err = scratch.path().resolve("err");
            var builder = new ProcessBuilder(command)
                    .directory(Project.root().toFile())
                    .redirectInput(in.toFile())
                    .redirectOutput(out.toFile())
                    .redirectError(err.toFile());
            builder.environment().keySet().removeIf(name -> name.matches("(ALFONSO_|PG|KUBE).*"));
            builder.environment().putAll(environment);
            int status = builder.start().onExit().join().exitValue();
            return new ShellCommand(status, Files.readString(out), Files.readString(err));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    String orFail() {
        assertThat(status).as(errors).isZero();
        return output;
    }
}
