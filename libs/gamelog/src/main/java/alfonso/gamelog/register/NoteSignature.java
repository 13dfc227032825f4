package alfonso.gamelog.register;

import alfonso.gamelog.crypto.Hex;
import java.util.List;

/**
 * One line of signature under a checkpoint.
 *
 * @param keyId four bytes in hex
 * @param value the bytes that follow those, in hex
 */
public record NoteSignature(String name, String keyId, String value) {
    private static final String DASH = "\u2014";
    private static final int KEY_ID_CHARS = 8;

    /** @throws IllegalArgumentException unless the text is one or more such lines */
    public static List<NoteSignature> parseAll(String text) {
        return NoteText.lines(text).stream().map(NoteSignature::parse).toList();
    }

    static NoteSignature parse(String line) {
        String[] parts = line.split(" ", -1);
        NoteText.require(
                parts.length == 3 && parts[0].equals(DASH),
                "a signature must be an em dash, a name and base64, with a space between each");
        String hex = Hex.of(NoteText.bytes("a signature", parts[2]));
        NoteText.require(hex.length() > KEY_ID_CHARS, "a signature must be longer than its key's id");
        return new NoteSignature(NoteText.name(parts[1]), hex.substring(0, KEY_ID_CHARS), hex.substring(KEY_ID_CHARS));
    }

    public String line() {
        return DASH + " " + name + " " + NoteText.base64(Hex.bytes(keyId + value)) + "\n";
    }
}
