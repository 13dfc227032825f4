package alfonso.cli.input;

import alfonso.gamelog.event.Event;
import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import java.util.HexFormat;

/** The hashes of a log's events, by which two copies of a game are compared however each was written. */
public final class HashChain {
    private static final int HASH_BYTES = 32;

    private final ByteArrayOutputStream hashes = new ByteArrayOutputStream();

    static HashChain of(byte[] bytes) {
        HashChain chain = new HashChain();
        chain.hashes.writeBytes(bytes);
        return chain;
    }

    /** Takes the log's next event, which has passed its replay. */
    public void add(Event event) {
        hashes.writeBytes(HexFormat.of().parseHex(event.hash().hex()));
    }

    public int length() {
        return hashes.size() / HASH_BYTES;
    }

    /** How many events the two logs begin with in common. */
    public int shared(HashChain other) {
        int differsAt = Arrays.mismatch(bytes(), other.bytes());
        return differsAt < 0 ? length() : differsAt / HASH_BYTES;
    }

    /** Whether neither log is the other, or an earlier download of it. */
    public boolean contradicts(HashChain other) {
        return shared(other) < Math.min(length(), other.length());
    }

    /** The problem of a log that contradicts the one of that name, at the first event that they do not share. */
    public static String contradiction(String other) {
        return "the game has two histories: " + other + " has another event here";
    }

    byte[] bytes() {
        return hashes.toByteArray();
    }
}
