package alfonso.gamelog.crypto;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;

/** A SHA-256 hash. */
public record Hash(@JsonValue String hex) {

    /** The {@code prev} of a log's first event. */
    public static final Hash ZERO = new Hash("0".repeat(64));

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public Hash {
        if (!Hex.hasLength(hex, 64)) {
            throw new IllegalArgumentException("a hash must be 64 lowercase hex characters");
        }
    }

    public static Hash of(String text) {
        return of(text.getBytes(UTF_8));
    }

    public static Hash of(byte[] bytes) {
        return new Hash(Hex.of(Sha256.digest(bytes)));
    }

    @Override
    public String toString() {
        return hex;
    }
}
