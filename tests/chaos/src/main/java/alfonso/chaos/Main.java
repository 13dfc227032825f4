package alfonso.chaos;

import alfonso.local.stack.StackCommands;
import picocli.CommandLine.Command;

/** The launcher's {@code chaos}. */
@Command(name = "alfonso", subcommands = ChaosCommand.class)
public final class Main extends StackCommands {
    public static void main(String[] arguments) {
        System.exit(new Main().commandLine().execute(arguments));
    }
}
