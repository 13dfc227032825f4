package alfonso.platform.config;

import java.net.URI;
import java.net.URISyntaxException;

/** Checks of a setting, whose failure stops the start and names the variable. */
public final class Setting {
    private Setting() {}

    public static int inRange(String variable, int value, int min, int max) {
        if (value < min || value > max) {
            throw new IllegalArgumentException("%s must be from %d to %d, not %d".formatted(variable, min, max, value));
        }
        return value;
    }

    public static int atLeast(String variable, int value, int min) {
        if (value < min) {
            throw new IllegalArgumentException("%s must be %d or more, not %d".formatted(variable, min, value));
        }
        return value;
    }

    /** The value is not shown, since a URL may hold a password. */
    public static URI httpUrl(String variable, String text) {
        String expected = variable + " must be a URL that begins with http:// or https://, and names a host";
        try {
            URI url = new URI(text.strip());
            if (url.getHost() == null || !String.valueOf(url.getScheme()).matches("https?")) {
                throw new IllegalArgumentException(expected);
            }
            return url;
        } catch (URISyntaxException malformed) {
            throw new IllegalArgumentException(expected + ": " + malformed.getReason());
        }
    }
}
