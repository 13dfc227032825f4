package alfonso.gamelog.register;

import static java.nio.charset.StandardCharsets.UTF_8;

import alfonso.gamelog.crypto.Hash;
import alfonso.gamelog.crypto.Hex;
import java.util.Base64;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The pieces that the register's text formats share. Each has one spelling, and any other is refused by name. */
public final class NoteText {
    /** For a checkpoint, a receipt or a request to a witness. It leaves room for 16 signatures of any known kind. */
    public static final int MAX_BYTES = 128 * 1024;

    private static final int MOST_PROOF_LINES = 63;

    private NoteText() {}

    /** A saved file, less what an editor may have done to its line breaks, which is no part of what was signed. */
    public static String asSigned(String saved) {
        return join(Stream.of(saved.replace("\ufeff", "").strip().split("\r\n?|\n"))
                .map(String::strip)
                .toList());
    }

    static void require(boolean condition, String otherwise) {
        if (!condition) {
            throw new IllegalArgumentException(otherwise);
        }
    }

    /** Each without its line break. */
    static List<String> lines(String text) {
        require(text.getBytes(UTF_8).length <= MAX_BYTES, "it is larger than 128 KiB");
        require(text.endsWith("\n"), "it must end with a line break");
        require(text.chars().allMatch(unit -> unit >= ' ' || unit == '\n'), "it has a control character");
        return List.of(text.substring(0, text.length() - 1).split("\n", -1));
    }

    static String join(List<String> lines) {
        return lines.stream().map(line -> line + "\n").collect(Collectors.joining());
    }

    /** The lines up to the first empty one. */
    static List<String> head(List<String> lines) {
        require(lines.contains(""), "an empty line must come before the checkpoint");
        return lines.subList(0, lines.indexOf(""));
    }

    /** What follows {@code word} and a space on that line, which is counted from 0. */
    static String after(String word, List<String> lines, int number) {
        require(
                number < lines.size() && lines.get(number).startsWith(word + " "),
                "line %d must begin with \"%s\"".formatted(number + 1, word));
        return lines.get(number).substring(word.length() + 1);
    }

    public static long number(String what, String text) {
        require(
                text.matches("0|[1-9]\\d{0,17}"),
                what + " must be a whole number of up to 18 digits, with no leading zero");
        return Long.parseLong(text);
    }

    static String name(String text) {
        require(text.matches("[^+\\p{Z}\\p{Cc}]+"), "a key's name must not be empty, nor have a space or a plus sign");
        return text;
    }

    static String base64(byte[] bytes) {
        return Base64.getEncoder().encodeToString(bytes);
    }

    static String base64(Hash hash) {
        return base64(Hex.bytes(hash.hex()));
    }

    static byte[] bytes(String what, String text) {
        require(text.length() % 4 == 0 && text.matches("[A-Za-z0-9+/]*={0,2}"), what + " must be in base64");
        byte[] bytes = Base64.getDecoder().decode(text);
        require(base64(bytes).equals(text), what + " must be in base64");
        return bytes;
    }

    static Hash hash(String what, String text) {
        byte[] bytes = bytes(what, text);
        require(bytes.length == 32, what + " must be 32 bytes");
        return new Hash(Hex.of(bytes));
    }

    static List<Hash> proof(List<String> lines) {
        require(lines.size() <= MOST_PROOF_LINES, "a proof has at most " + MOST_PROOF_LINES + " hashes");
        return lines.stream().map(line -> hash("each hash of the proof", line)).toList();
    }

    static String proofLines(List<Hash> proof) {
        return join(proof.stream().map(NoteText::base64).toList());
    }
}
