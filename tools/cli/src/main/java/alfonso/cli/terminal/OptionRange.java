package alfonso.cli.terminal;

import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;

/** Refuses a number on the command line that is too small or too large. */
public final class OptionRange {

    private OptionRange() {}

    public static int check(CommandSpec command, String name, int value, int least, int most) {
        if (value < least || value > most) {
            throw new ParameterException(
                    command.commandLine(), "%s must be from %d to %d, not %d".formatted(name, least, most, value));
        }
        return value;
    }
}
