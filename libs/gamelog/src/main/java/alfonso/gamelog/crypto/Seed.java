package alfonso.gamelog.crypto;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.security.SecureRandom;
import java.util.Optional;

/** 32 secret bytes. Neither {@link #toString} nor an error shows them. */
public record Seed(@JsonValue String hex) {

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public Seed {
        // The length matters: HMAC would replace a longer key by its SHA-256, which is the published commitment.
        if (!Hex.hasLength(hex, 64)) {
            throw new IllegalArgumentException("a seed must be 64 lowercase hex characters");
        }
    }

    public static Seed random() {
        byte[] bytes = new byte[32];
        new SecureRandom().nextBytes(bytes);
        return new Seed(Hex.of(bytes));
    }

    /** The seed that this text is, if it is one. */
    public static Optional<Seed> parse(String text) {
        return Hex.hasLength(text, 64) ? Optional.of(new Seed(text)) : Optional.empty();
    }

    /** A secret setting, less the line break that ends a file. */
    public static Seed ofSetting(String setting, String text) {
        return parse(text.strip())
                .orElseThrow(() -> new IllegalArgumentException(setting + " must be 64 lowercase hex characters"));
    }

    /** The hash of the seed's text, so that {@code sha256sum} can check it. */
    public Hash commitment() {
        return Hash.of(hex);
    }

    @Override
    public String toString() {
        return "Seed[hidden]";
    }
}
