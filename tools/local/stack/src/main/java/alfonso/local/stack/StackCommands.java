package alfonso.local.stack;

import alfonso.cli.terminal.RootCommand;
import alfonso.client.RefusedException;
import alfonso.local.process.CannotStart;
import java.io.UncheckedIOException;
import picocli.CommandLine;

/** A program whose commands start a stack. What cannot start is told in one line. */
public abstract class StackCommands extends RootCommand {
    public final CommandLine commandLine() {
        return toCommandLine().setExecutionExceptionHandler((failure, command, parsed) -> {
            if (!(failure instanceof CannotStart
                    || failure instanceof RefusedException
                    || failure instanceof UncheckedIOException)) {
                throw failure;
            }
            command.getErr().println("alfonso: " + failure.getMessage());
            return 1;
        });
    }
}
