package alfonso.platform.config;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;

/** A secret setting. It has no default, and neither an error nor {@link #toString} shows it. */
public final class Secret {

    private static final int MIN_LENGTH = 32;

    private final String text;

    private Secret(String text) {
        this.text = text;
    }

    /** The line break that ends a file is no part of the secret in it. */
    public static Secret of(String setting, String text) {
        if (text.strip().length() < MIN_LENGTH) {
            throw new IllegalArgumentException(setting + " must have at least " + MIN_LENGTH + " characters");
        }
        return new Secret(text.strip());
    }

    /** Takes the same time wherever the two differ. */
    public boolean matches(String offered) {
        return MessageDigest.isEqual(offered.getBytes(UTF_8), text.getBytes(UTF_8));
    }

    /** Another secret of 32 bytes, from which this one cannot be worked out. The same purpose gives the same one. */
    public byte[] derive(String purpose) {
        return Hmac.sha256(text.getBytes(UTF_8), purpose);
    }

    public String reveal() {
        return text;
    }

    @Override
    public String toString() {
        return "(secret)";
    }
}
