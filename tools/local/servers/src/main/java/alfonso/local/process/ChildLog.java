package alfonso.local.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;

/** What one run of a child has printed: its log file from an offset on. */
record ChildLog(Path file, long offset) {
    private static final int MOST_BYTES = 256 << 10;
    private static final int MOST_LINES = 8;
    private static final int MOST_COLUMNS = 400;

    static ChildLog fromNow(Path file) {
        return new ChildLog(file, file.toFile().length());
    }

    /** The last lines without stack frames, which is where a program says why it gave up. */
    String lastWords() {
        try (var log = new RandomAccessFile(file.toFile(), "r")) {
            long end = log.length();
            long start = Math.min(end, Math.max(offset, end - MOST_BYTES));
            byte[] tail = new byte[(int) (end - start)];
            log.seek(start);
            log.readFully(tail);
            List<String> lines = new String(tail, UTF_8)
                    .lines()
                    .filter(line -> !line.matches("\\s*|\\s+(at|\\.\\.\\.) .*"))
                    .toList();
            return lines.stream()
                    .skip(Math.max(0, lines.size() - MOST_LINES))
                    .map(line -> "\n  " + line.substring(0, Math.min(line.length(), MOST_COLUMNS)))
                    .collect(Collectors.joining("", "From " + file + ":", ""));
        } catch (IOException e) {
            return "Its log cannot be read: " + e.getMessage();
        }
    }
}
