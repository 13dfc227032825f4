package alfonso.messages.json;

import alfonso.gamelog.crypto.Hash;
import alfonso.gamelog.crypto.Seed;
import alfonso.gamelog.json.LogJson;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;

/** The log's JSON, except that an unknown member is passed over: a newer writer may have added it. */
public final class Json {

    public static final ObjectMapper MAPPER =
            LogJson.MAPPER.copy().disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);

    private Json() {}

    public static String write(Object value) {
        return LogJson.write(value);
    }

    /** @throws IllegalArgumentException if the text is not of that form */
    public static <T> T read(String json, Class<T> form) {
        try {
            T value = MAPPER.readerFor(form).withAttribute(RawJson.SOURCE, json).readValue(json);
            if (value == null) {
                throw new IllegalArgumentException("null is no " + form.getSimpleName());
            }
            return value;
        } catch (JsonProcessingException unreadable) {
            throw new IllegalArgumentException(reason(unreadable), unreadable);
        }
    }

    /** What Jackson objects to, less its advice to programmers. */
    public static String reason(JsonProcessingException failure) {
        return failure.getOriginalMessage()
                .replaceAll(
                        "(?s)(, from `[^`]*`(?=\\))| \\((start marker|for \\w+ starting|bound as) .*|: enable `.*)",
                        "");
    }

    public static boolean isWrittenInHex(Class<?> type) {
        return type == Hash.class || type == Seed.class;
    }
}
