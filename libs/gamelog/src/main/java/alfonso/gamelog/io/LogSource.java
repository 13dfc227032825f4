package alfonso.gamelog.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import alfonso.gamelog.json.UnreadableException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** The bytes of a log. An audit reads them twice, since it looks ahead for the server seed. */
@FunctionalInterface
public interface LogSource {

    long MAX_BYTES = 256L << 20;

    InputStream open() throws IOException;

    static LogSource of(Path file) {
        return () -> {
            requireWithinLimit(Files.size(file));
            return Files.newInputStream(file);
        };
    }

    static LogSource of(String text) {
        byte[] bytes = text.getBytes(UTF_8);
        return () -> new ByteArrayInputStream(bytes);
    }

    static void requireWithinLimit(long bytes) throws UnreadableException {
        if (bytes > MAX_BYTES) {
            throw new UnreadableException("larger than 256 MiB, the limit for a log");
        }
    }
}
