package alfonso.platform.config;

import java.net.URI;
import java.net.URISyntaxException;

/** Reads a setting that is an address. A bad one stops the start. */
public final class HttpUrls {
    private HttpUrls() {}

    /** The value is not shown, since a URL may hold a password. */
    public static URI ofSetting(String variable, String text) {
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

    /** {@code url} may end in a proxy's prefix, with or without a slash. */
    public static URI below(URI url, String path) {
        return URI.create(url.toString().replaceFirst("/+$", "") + path);
    }
}
