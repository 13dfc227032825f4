package alfonso.messages;

import alfonso.gamelog.crypto.Hash;
import java.util.HexFormat;
import java.util.UUID;

/** Ids that follow from what they name, so that doing a thing twice meets a unique key. */
public final class Ids {

    private Ids() {}

    /** A version 8 UUID from SHA-256; {@link UUID#nameUUIDFromBytes} uses MD5, in which a caller can make collisions. */
    public static UUID derive(String... parts) {
        StringBuilder text = new StringBuilder();
        for (String part : parts) {
            text.append(part.length()).append(':').append(part);
        }
        String hex = Hash.of(text.toString()).hex();
        long high = (HexFormat.fromHexDigitsToLong(hex, 0, 16) & ~0xF000L) | 0x8000L;
        long low = (HexFormat.fromHexDigitsToLong(hex, 16, 32) >>> 2) | Long.MIN_VALUE;
        return new UUID(high, low);
    }
}
