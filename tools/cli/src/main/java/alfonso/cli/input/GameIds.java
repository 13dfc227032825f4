package alfonso.cli.input;

import java.util.UUID;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;

/** Reads the value of {@code --game}. */
public final class GameIds {

    private GameIds() {}

    public static UUID parse(String text, CommandLine command) {
        try {
            return UUID.fromString(text.strip());
        } catch (IllegalArgumentException e) {
            throw new ParameterException(command, "--game must be a game's id, which is a UUID, not \"" + text + "\"");
        }
    }
}
