package alfonso.messages.access;

import alfonso.messages.problems.ProblemException;
import java.util.regex.Pattern;

/** The form of a player's id. */
public final class PlayerIds {

    public static final String FORM = "[A-Za-z0-9._-]{1,64}";

    private static final Pattern PLAYER = Pattern.compile(FORM);

    private PlayerIds() {}

    public static boolean isValid(String text) {
        return PLAYER.matcher(text).matches();
    }

    /** {@code name} is what a refusal calls it. */
    public static String require(String name, String text) {
        if (!isValid(text)) {
            throw ProblemException.invalid(name + " must be 1 to 64 letters, digits, dots, hyphens or underscores");
        }
        return text;
    }
}
