package alfonso.browser.substitutes;

import org.jspecify.annotations.Nullable;

/** Bouncy Castle asks it for settings, of which a browser has none. */
public final class Security {

    private Security() {}

    public static @Nullable String getProperty(String name) {
        return null;
    }
}
