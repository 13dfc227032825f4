package alfonso.gamelog.register;

import static java.nio.charset.StandardCharsets.UTF_8;

import alfonso.gamelog.crypto.Hash;
import alfonso.gamelog.crypto.Hex;
import java.util.HexFormat;
import java.util.Locale;
import org.bouncycastle.math.ec.rfc8032.Ed25519;

/**
 * The public key of a register or a witness, with its name.
 *
 * @param publicKey Ed25519's 32 bytes, in hex
 */
public record VerifierKey(String name, Kind kind, String publicKey) {
    /** A cosignature begins with its time: eight bytes. */
    static final int TIME_CHARS = 16;

    public enum Kind {
        REGISTER("01"),
        WITNESS("04");

        private final String hex;

        Kind(String hex) {
            this.hex = hex;
        }
    }

    public VerifierKey {
        NoteText.name(name);
    }

    /** @throws IllegalArgumentException unless the text is {@code NAME+ID+KEY}, for a key of that kind */
    public static VerifierKey parse(String text, Kind kind) {
        String[] parts = text.strip().split("\\+", 3);
        NoteText.require(parts.length == 3, "a verifier key must have the form NAME+ID+KEY");
        String hex = Hex.of(NoteText.bytes("the key", parts[2]));
        NoteText.require(
                hex.length() == 66 && hex.startsWith(kind.hex),
                "it is not a %s's Ed25519 key".formatted(kind.name().toLowerCase(Locale.ROOT)));
        var key = new VerifierKey(parts[0], kind, hex.substring(2));
        NoteText.require(key.id().equals(parts[1]), "the key's id does not follow from its name and its bytes");
        NoteText.require(
                Ed25519.validatePublicKeyFull(Hex.bytes(key.publicKey), 0), "the key's bytes are no Ed25519 key");
        return key;
    }

    public String id() {
        return Hash.of(Hex.bytes(Hex.of((name + "\n").getBytes(UTF_8)) + kind.hex + publicKey))
                .hex()
                .substring(0, 8);
    }

    public boolean verifies(NoteSignature signature, String text) {
        int timeChars = kind == Kind.WITNESS ? TIME_CHARS : 0;
        if (!signature.name().equals(name)
                || !signature.keyId().equals(id())
                || signature.value().length() != timeChars + 2 * Ed25519.SIGNATURE_SIZE) {
            return false;
        }
        byte[] message = message(text, HexFormat.fromHexDigitsToLong(signature.value(), 0, timeChars));
        return Ed25519.verify(
                Hex.bytes(signature.value().substring(timeChars)),
                0,
                Hex.bytes(publicKey),
                0,
                message,
                0,
                message.length);
    }

    /** What this key signs for a checkpoint. Only a witness says when. */
    byte[] message(String text, long seconds) {
        return (kind == Kind.WITNESS ? "cosignature/v1\ntime " + Long.toUnsignedString(seconds) + "\n" + text : text)
                .getBytes(UTF_8);
    }

    @Override
    public String toString() {
        return name + "+" + id() + "+" + NoteText.base64(Hex.bytes(kind.hex + publicKey));
    }
}
