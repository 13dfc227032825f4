package alfonso.messages.json;

import com.fasterxml.jackson.annotation.JsonRawValue;
import com.fasterxml.jackson.annotation.JsonValue;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import java.io.IOException;

/** A JSON object on one line, which a service passes on without needing to understand it. */
@JsonDeserialize(using = RawJson.Excerpt.class)
public record RawJson(@JsonValue @JsonRawValue String text) {

    /** The attribute in which {@link Json#read} keeps the text that it reads. */
    static final String SOURCE = "source";

    public static RawJson of(Object value) {
        return new RawJson(Json.write(value));
    }

    /** Cuts the object out of the text, which is several times cheaper than reading it and writing it again. */
    static final class Excerpt extends JsonDeserializer<RawJson> {
        @Override
        public RawJson deserialize(JsonParser parser, DeserializationContext context) throws IOException {
            if (!parser.isExpectedStartObjectToken()) {
                return context.reportInputMismatch(this, "an object is expected");
            }
            int start = (int) parser.currentLocation().getCharOffset() - 1;
            int end = (int) parser.skipChildren().currentLocation().getCharOffset();
            String text = ((String) context.getAttribute(SOURCE)).substring(start, end);
            // A line break, which JSON allows only between tokens, would end a stream's message.
            return new RawJson(text.replace('\n', ' ').replace('\r', ' '));
        }
    }
}
