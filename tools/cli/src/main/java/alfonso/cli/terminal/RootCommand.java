package alfonso.cli.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.PrintWriter;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.RunLast;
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
                .setExecutionStrategy(RootCommand::runLast)
                .setOut(new PrintWriter(System.out, true, UTF_8))
                .setErr(new PrintWriter(System.err, true, UTF_8))
                .setParameterExceptionHandler((error, arguments) -> misused(error));
    }

    /** Only the last command runs, so an option of one before it would be ignored. */
    private static int runLast(ParseResult parsed) {
        for (ParseResult outer = parsed; outer.hasSubcommand(); outer = outer.subcommand()) {
            if (!outer.matchedOptions().isEmpty() && !outer.isUsageHelpRequested()) {
                CommandLine part = outer.subcommand().commandSpec().commandLine();
                throw new ParameterException(
                        part,
                        "Options go after \"%s\", and %s is before it"
                                .formatted(
                                        part.getCommandName(),
                                        outer.matchedOptions().get(0).longestName()));
            }
        }
        return new RunLast().execute(parsed);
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
