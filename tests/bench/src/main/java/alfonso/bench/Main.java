package alfonso.bench;

import alfonso.local.stack.StackCommands;
import picocli.CommandLine.Command;

/** The launcher's {@code bench}. */
@Command(name = "alfonso", subcommands = BenchCommand.class)
public final class Main extends StackCommands {
    public static void main(String[] arguments) {
        System.exit(new Main().commandLine().execute(arguments));
    }
}
