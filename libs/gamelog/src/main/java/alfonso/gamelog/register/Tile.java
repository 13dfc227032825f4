package alfonso.gamelog.register;

import alfonso.gamelog.crypto.Hash;
import alfonso.gamelog.crypto.Hex;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A part of the register, as C2SP's tlog-tiles has it: up to 256 hashes of the tree's level {@code 8 * level}, or up to 256
 * entries.
 */
public record Tile(int level, long index, int width) {
    /** Stands for the level of a tile of entries. */
    public static final int ENTRIES = -1;

    public static final int HEIGHT = 8;
    public static final int FULL = 1 << HEIGHT;
    public static final int MAX_BYTES = FULL * (Short.BYTES + RegisterEntry.MAX_BYTES);

    private static final int HASH_BYTES = 32;
    private static final Pattern PATH =
            Pattern.compile("(entries|[0-7])/((?:x\\d{3}/){0,4}\\d{3})(?:\\.p/(\\d{1,3}))?");

    /** The tile of that number, as wide as a register of that size makes it. */
    public static Tile in(long size, int level, long index) {
        return new Tile(level, index, (int) Math.min(FULL, itemsAt(level, size) - index * FULL));
    }

    /** Empty unless it is a tile's one spelling. */
    public static Optional<Tile> parse(String path) {
        Matcher parts = PATH.matcher(path);
        if (!parts.matches()) {
            return Optional.empty();
        }
        var tile = new Tile(
                parts.group(1).equals("entries") ? ENTRIES : Integer.parseInt(parts.group(1)),
                Long.parseLong(parts.group(2).replaceAll("[x/]", "")),
                parts.group(3) == null ? FULL : Integer.parseInt(parts.group(3)));
        return tile.width > 0 && tile.path().equals(path) ? Optional.of(tile) : Optional.empty();
    }

    /** Such as {@code 0/x001/234.p/7}. */
    public String path() {
        StringBuilder number = new StringBuilder(String.format(Locale.ROOT, "%03d", index % 1000));
        for (long rest = index / 1000; rest > 0; rest /= 1000) {
            number.insert(0, String.format(Locale.ROOT, "x%03d/", rest % 1000));
        }
        return (level == ENTRIES ? "entries" : String.valueOf(level)) + "/" + number
                + (width < FULL ? ".p/" + width : "");
    }

    /** The place in its level of its first hash or entry. */
    public long first() {
        return index * FULL;
    }

    public boolean existsIn(long size) {
        return first() + width <= itemsAt(level, size);
    }

    public static byte[] ofHashes(List<Hash> hashes) {
        return Hex.bytes(hashes.stream().map(Hash::hex).collect(Collectors.joining()));
    }

    public static byte[] ofEntries(List<byte[]> entries) {
        ByteBuffer bytes = ByteBuffer.allocate(
                entries.stream().mapToInt(entry -> Short.BYTES + entry.length).sum());
        entries.forEach(entry -> bytes.putShort((short) entry.length).put(entry));
        return bytes.array();
    }

    /** @throws IllegalArgumentException unless these are the bytes of as many hashes as it is wide */
    public List<Hash> hashesIn(byte[] bytes) {
        if (bytes.length != width * HASH_BYTES) {
            throw malformed("it has %d bytes, and not %d".formatted(bytes.length, width * HASH_BYTES));
        }
        return IntStream.range(0, width)
                .mapToObj(at -> new Hash(Hex.of(Arrays.copyOfRange(bytes, at * HASH_BYTES, (at + 1) * HASH_BYTES))))
                .toList();
    }

    /** @throws IllegalArgumentException unless these are the bytes of as many entries as it is wide */
    public List<byte[]> entriesIn(byte[] bytes) {
        ByteBuffer rest = ByteBuffer.wrap(bytes);
        List<byte[]> entries = new ArrayList<>();
        while (entries.size() < width) {
            int length = rest.remaining() < Short.BYTES ? Integer.MAX_VALUE : Short.toUnsignedInt(rest.getShort());
            if (length > rest.remaining()) {
                throw malformed("it breaks off after %d of its %d entries".formatted(entries.size(), width));
            }
            byte[] entry = new byte[length];
            rest.get(entry);
            entries.add(entry);
        }
        if (rest.hasRemaining()) {
            throw malformed("more follows its " + width + " entries");
        }
        return entries;
    }

    private static long itemsAt(int level, long size) {
        return level == ENTRIES ? size : size >> (HEIGHT * level);
    }

    private IllegalArgumentException malformed(String why) {
        return new IllegalArgumentException("tile " + path() + " is malformed: " + why);
    }
}
