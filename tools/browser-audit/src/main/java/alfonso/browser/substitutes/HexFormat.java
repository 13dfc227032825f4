package alfonso.browser.substitutes;

import org.bouncycastle.util.encoders.Hex;

/** As much of the JDK's as an audit uses. */
public final class HexFormat {

    private HexFormat() {}

    public static HexFormat of() {
        return new HexFormat();
    }

    public static boolean isHexDigit(int character) {
        return "0123456789abcdefABCDEF".indexOf(character) >= 0;
    }

    public static long fromHexDigitsToLong(CharSequence digits, int from, int to) {
        return digits.subSequence(from, to)
                .chars()
                .mapToLong(digit -> Character.digit(digit, 16))
                .reduce(0, (high, low) -> high << 4 | low);
    }

    public String formatHex(byte[] bytes) {
        return Hex.toHexString(bytes);
    }

    public byte[] parseHex(CharSequence digits) {
        return Hex.decodeStrict(digits.toString());
    }
}
