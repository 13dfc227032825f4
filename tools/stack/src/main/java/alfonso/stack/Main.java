package alfonso.stack;

import static java.nio.charset.StandardCharsets.UTF_8;

import alfonso.stack.bench.BenchCommand;
import alfonso.stack.client.Refused;
import alfonso.testkit.CannotStart;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** The commands that run a stack. */
@Command(
        name = "alfonso",
        subcommands = {UpCommand.class, DemoCommand.class, BenchCommand.class})
public final class Main {

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    public static void main(String[] arguments) {
        System.exit(commandLine().execute(arguments));
    }

    public static CommandLine commandLine() {
        return new CommandLine(new Main())
                .setExpandAtFiles(false)
                .setOut(new PrintWriter(System.out, true, UTF_8))
                .setErr(new PrintWriter(System.err, true, UTF_8))
                .setExecutionExceptionHandler((failure, command, parsed) -> {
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
