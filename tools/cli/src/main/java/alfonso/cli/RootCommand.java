package alfonso.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.PrintWriter;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;

/** What the launcher's programs have in common: help for every subcommand, UTF-8 output, and a short word on misuse. */
public abstract class RootCommand {

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    protected final CommandLine toCommandLine() {
        return new CommandLine(this)
                .setExpandAtFiles(false)
                .setOut(new PrintWriter(System.out, true, UTF_8))
                .setErr(new PrintWriter(System.err, true, UTF_8))
                .setParameterExceptionHandler((error, arguments) -> misused(error));
    }

    private static int misused(ParameterException error) {
        CommandLine command = error.getCommandLine();
        command.getErr().println(Terminal.text(String.valueOf(error.getMessage())));
        if (command.getSubcommands().isEmpty()) {
            command.getErr().println("Try: " + command.getCommandSpec().qualifiedName() + " --help");
        } else {
            command.usage(command.getErr());
        }
        return ExitCodes.UNREADABLE;
    }
}
