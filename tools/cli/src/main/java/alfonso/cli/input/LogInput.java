package alfonso.cli.input;

import alfonso.gamelog.io.LogSource;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** Input as a file on disk. What can be read only once is copied to a temporary file, up to the limit for a log. */
public final class LogInput implements LogSource, Closeable {

    private static final int BUFFER_BYTES = 1 << 16;

    private final Path file;
    private final boolean temporary;

    private LogInput(Path file, boolean temporary) {
        this.file = file;
        this.temporary = temporary;
    }

    static LogInput of(InputFile file, InputStream content) throws IOException {
        return file.path() == null ? copyOf(content) : new LogInput(file.path(), false);
    }

    public static LogInput copyOf(InputStream in) throws IOException {
        LogInput copy = new LogInput(Files.createTempFile("alfonso-", ".jsonl"), true);
        copy.file.toFile().deleteOnExit();
        try (OutputStream out = Files.newOutputStream(copy.file)) {
            byte[] buffer = new byte[BUFFER_BYTES];
            long total = 0;
            for (int read = in.read(buffer); read >= 0; read = in.read(buffer)) {
                total += read;
                LogSource.requireWithinLimit(total);
                out.write(buffer, 0, read);
            }
            return copy;
        } catch (IOException e) {
            copy.close();
            throw e;
        }
    }

    Path file() {
        return file;
    }

    @Override
    public InputStream open() throws IOException {
        return LogSource.of(file).open();
    }

    @Override
    public void close() throws IOException {
        if (temporary) {
            Files.deleteIfExists(file);
        }
    }
}
