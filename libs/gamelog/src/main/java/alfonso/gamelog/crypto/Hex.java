package alfonso.gamelog.crypto;

import java.util.HexFormat;

/** The one spelling of bytes that a log allows: lowercase hex. */
public final class Hex {

    private Hex() {}

    public static String of(byte[] bytes) {
        return HexFormat.of().formatHex(bytes);
    }

    public static byte[] bytes(String hex) {
        return HexFormat.of().parseHex(hex);
    }

    public static boolean hasLength(String text, int length) {
        for (int at = 0; at < text.length(); at++) {
            // Two look-ups, as a test of ranges would branch at random between digits and letters.
            if (!HexFormat.isHexDigit(text.charAt(at)) || Character.isUpperCase(text.charAt(at))) {
                return false;
            }
        }
        return text.length() == length;
    }
}
