package alfonso.system.upgrade;

import com.fasterxml.jackson.databind.MappingIterator;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.datatype.jsr310.JavaTimeModule;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;

/** A fixture's JSON: indented, or one value a line. A file of lines is compressed if its name ends in .gz. */
final class JsonFiles {
    private static final ObjectMapper MAPPER = JsonMapper.builder()
            .addModule(new JavaTimeModule())
            .disable(SerializationFeature.WRITE_DATES_AS_TIMESTAMPS)
            .enable(SerializationFeature.ORDER_MAP_ENTRIES_BY_KEYS)
            .build();

    private JsonFiles() {}

    static <T> T read(Path file, Class<T> type) throws IOException {
        return MAPPER.readValue(file.toFile(), type);
    }

    static void write(Path file, Object value) throws IOException {
        Files.writeString(file, MAPPER.writerWithDefaultPrettyPrinter().writeValueAsString(value) + "\n");
    }

    static <T> List<T> readLines(Path file, Class<T> type) throws IOException {
        try (InputStream stored = Files.newInputStream(file);
                InputStream in = isCompressed(file) ? new GZIPInputStream(stored) : stored;
                MappingIterator<T> values = MAPPER.readerFor(type).readValues(in)) {
            return values.readAll();
        }
    }

    static void writeLines(Path file, List<?> values) throws IOException {
        try (OutputStream stored = Files.newOutputStream(file);
                OutputStream out = isCompressed(file) ? new GZIPOutputStream(stored) : stored) {
            for (Object value : values) {
                out.write(MAPPER.writeValueAsBytes(value));
                out.write('\n');
            }
        }
    }

    private static boolean isCompressed(Path file) {
        return file.toString().endsWith(".gz");
    }
}
