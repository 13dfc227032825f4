package alfonso.cli;

import alfonso.cli.audit.AuditCommand;
import alfonso.cli.certify.CertifyCommand;
import alfonso.cli.games.OddsCommand;
import alfonso.cli.games.PerftCommand;
import alfonso.cli.house.ExportCommand;
import alfonso.cli.keygen.KeygenCommand;
import alfonso.cli.reconcile.ReconcileCommand;
import alfonso.cli.replay.ReplayCommand;
import alfonso.cli.terminal.ExitCodes;
import alfonso.cli.terminal.RootCommand;
import alfonso.cli.terminal.Terminal;
import alfonso.gamelog.json.UnreadableException;
import java.io.IOException;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** The auditor's commands. */
@Command(
        name = "alfonso",
        description = "A referee for dice and board games played for stakes.",
        synopsisSubcommandLabel = "COMMAND",
        subcommands = {
            AuditCommand.class,
            ExportCommand.class,
            ReplayCommand.class,
            CertifyCommand.class,
            ReconcileCommand.class,
            KeygenCommand.class,
            PerftCommand.class,
            OddsCommand.class,
        })
public final class Main extends RootCommand {

    public static void main(String[] args) {
        System.exit(commandLine().execute(args));
    }

    /** The command line, for a test that captures the output. */
    public static CommandLine commandLine() {
        return new Main()
                .toCommandLine()
                .setExecutionExceptionHandler((error, command, parsed) -> failed(error, command));
    }

    /** Picocli would exit with 1, which here would accuse a log. */
    private static int failed(Exception error, CommandLine command) {
        if (error instanceof IOException failure) {
            command.getErr().println(Terminal.text(UnreadableException.describe(failure)));
        } else {
            error.printStackTrace(command.getErr());
        }
        return ExitCodes.UNREADABLE;
    }
}
