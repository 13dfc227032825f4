package alfonso.local;

import alfonso.local.backup.BackupCommand;
import alfonso.local.backup.RestoreCommand;
import alfonso.local.stack.StackCommands;
import picocli.CommandLine.Command;

/** The commands that run Alfonso on one machine. */
@Command(
        name = "alfonso",
        subcommands = {UpCommand.class, DemoCommand.class, BackupCommand.class, RestoreCommand.class})
public final class Main extends StackCommands {
    public static void main(String[] arguments) {
        System.exit(new Main().commandLine().execute(arguments));
    }
}
