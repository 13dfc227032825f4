package alfonso.gamelog.io;

import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.util.Arrays;

/**
 * Turns into spaces the UTF-8 byte-order marks that joining files leaves between JSON values. One inside a value stays,
 * since it may be text that a hash covers.
 */
final class ByteOrderMarkFilter extends InputStream {

    private static final byte[] MARK = {(byte) 0xEF, (byte) 0xBB, (byte) 0xBF};

    private final PushbackInputStream in;
    private int depth;
    private boolean inString;
    private boolean escaped;

    /** JSON has a zero byte only in UTF-16 and UTF-32, where the mark's bytes mean something else. */
    private boolean wide;

    ByteOrderMarkFilter(InputStream in) {
        this.in = new PushbackInputStream(in, MARK.length);
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
    }

    @Override
    public int read(byte[] bytes, int from, int length) throws IOException {
        int count = in.read(bytes, from, length);
        for (int at = from; at < from + count && !wide; at++) {
            if (bytes[at] == MARK[0] && depth == 0 && !inString) {
                blank(bytes, at, from + count);
            }
            follow(bytes[at]);
        }
        return count;
    }

    /** The mark may run past {@code end}, into bytes that are not read yet. */
    private void blank(byte[] bytes, int at, int end) throws IOException {
        int here = Math.min(MARK.length, end - at);
        byte[] ahead = in.readNBytes(MARK.length - here);
        if (Arrays.equals(bytes, at, at + here, MARK, 0, here)
                && Arrays.equals(ahead, 0, ahead.length, MARK, here, MARK.length)) {
            Arrays.fill(bytes, at, at + here, (byte) ' ');
        } else {
            in.unread(ahead);
        }
    }

    private void follow(byte next) {
        if (next == 0) {
            wide = true;
        } else if (inString) {
            inString = escaped || next != '"';
            escaped = !escaped && next == '\\';
        } else if (next == '"') {
            inString = true;
        } else if (next == '{' || next == '[') {
            depth++;
        } else if (next == '}' || next == ']') {
            depth--;
        }
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}
