package alfonso.cli.terminal;

import alfonso.gamelog.json.LogJson;
import java.util.HexFormat;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A log is someone else's text. It must not move the cursor, start a line of its own, or turn the writing around. */
public final class Terminal {

    private static final Pattern UNSAFE = Pattern.compile("[\\p{Cc}\\p{Cf}\\p{Cs}\\p{Zl}\\p{Zp}]");

    private Terminal() {}

    /** Spells out control characters as JSON does, so that a line of JSON keeps its meaning. */
    public static String text(String untrusted) {
        return UNSAFE.matcher(untrusted)
                .replaceAll(found -> found.group()
                        .chars()
                        .mapToObj(unit -> "\\\\u" + HexFormat.of().toHexDigits((char) unit))
                        .collect(Collectors.joining()));
    }

    public static String json(Object value) {
        return text(LogJson.write(value));
    }
}
