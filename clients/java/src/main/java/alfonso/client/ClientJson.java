package alfonso.client;

import alfonso.gamelog.json.LogJson;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.datatype.jsr310.JavaTimeModule;
import java.io.UncheckedIOException;

/** JSON as a client reads it: a member that it does not know is no error. */
public final class ClientJson {
    // Of two modules the later wins, so times are read in any ISO 8601 form and not only the log's.
    private static final ObjectMapper MAPPER = JsonMapper.builder()
            .addModules(LogJson.module(), new JavaTimeModule())
            .enable(MapperFeature.ACCEPT_CASE_INSENSITIVE_ENUMS)
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .build();

    private ClientJson() {}

    public static <T> T read(String text, Class<T> type) {
        try {
            return MAPPER.readValue(text, type);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException("The answer is not a " + type.getSimpleName(), e);
        }
    }

    static <T> ResultPage<T> readPage(String text, Class<T> type) {
        try {
            return MAPPER.readValue(text, MAPPER.getTypeFactory().constructParametricType(ResultPage.class, type));
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException("The answer is not a list of " + type.getSimpleName(), e);
        }
    }
}
