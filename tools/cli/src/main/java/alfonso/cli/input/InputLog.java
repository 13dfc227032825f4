package alfonso.cli.input;

import alfonso.gamelog.io.LogSource;
import alfonso.gamelog.io.LogSplitter;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.util.HexFormat;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.io.output.DeferredFileOutputStream;
import org.jspecify.annotations.Nullable;

/**
 * One log out of a command's input, which outlives the file that it came from. Opening one that could not be read
 * throws the reason.
 *
 * @param file the file or archive entry that held it
 * @param name that, and which log it is if the file held several
 * @param game the game that its first event names
 * @param digest the same for logs that differ only in spacing, and null unless it was read to its end
 */
public record InputLog(
        String file,
        String name,
        @Nullable String game,
        @Nullable String digest,
        LogSource source,
        Closeable storage) implements LogSource, Closeable {

    private static final int MAX_BYTES_IN_MEMORY = 1 << 18;

    /** All of {@code input} as one log, whatever it holds. */
    public static InputLog whole(String file, LogInput input) {
        return new InputLog(file, file, null, null, input, input);
    }

    public static InputLog unreadable(String file, IOException cause) {
        return new InputLog(file, file, null, null, failing(cause), () -> {});
    }

    private static LogSource failing(IOException cause) {
        return () -> {
            throw cause;
        };
    }

    /** Takes the log at {@code start}, which is the file's log of that {@code number}, counted from 1. */
    static InputLog take(LogSplitter logs, LogSplitter.Start start, String file, int number) {
        String numbered = "%s (log %d, line %d)".formatted(file, number, start.line());
        DeferredFileOutputStream copy = DeferredFileOutputStream.builder()
                .setThreshold(MAX_BYTES_IN_MEMORY)
                .setPrefix("alfonso-")
                .get();
        Closeable storage = () -> {
            if (!copy.isInMemory()) {
                Files.deleteIfExists(copy.getPath());
            }
        };
        MessageDigest digest = DigestUtils.getSha256Digest();
        try {
            try (OutputStream out = new DigestOutputStream(copy, digest)) {
                logs.copyTo(out);
            } finally {
                if (!copy.isInMemory()) {
                    copy.getFile().deleteOnExit();
                }
            }
            String name = number == 1 && logs.peek() == null ? file : numbered;
            return new InputLog(
                    file, name, start.game(), HexFormat.of().formatHex(digest.digest()), copy::toInputStream, storage);
        } catch (IOException e) {
            return new InputLog(file, number == 1 ? file : numbered, start.game(), null, failing(e), storage);
        }
    }

    @Override
    public InputStream open() throws IOException {
        return source.open();
    }

    @Override
    public void close() throws IOException {
        storage.close();
    }
}
