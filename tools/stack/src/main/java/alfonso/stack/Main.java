package alfonso.stack;

import alfonso.cli.RootCommand;
import alfonso.stack.bench.BenchCommand;
import alfonso.stack.chaos.ChaosCommand;
import alfonso.stack.client.Refused;
import alfonso.testkit.CannotStart;
import java.io.UncheckedIOException;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** The commands that run a stack. */
@Command(
        name = "alfonso",
        subcommands = {UpCommand.class, DemoCommand.class, BenchCommand.class, ChaosCommand.class})
public final class Main extends RootCommand {

    public static void main(String[] arguments) {
        System.exit(commandLine().execute(arguments));
    }

    public static CommandLine commandLine() {
        return new Main().toCommandLine().setExecutionExceptionHandler((failure, command, parsed) -> {
            if (!(failure instanceof CannotStart
                    || failure instanceof Refused
                    || failure instanceof UncheckedIOException)) {
                throw failure;
            }
            command.getErr().println("alfonso: " + failure.getMessage());
            return 1;
        });
    }
}
