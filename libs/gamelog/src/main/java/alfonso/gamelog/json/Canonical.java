package alfonso.gamelog.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import alfonso.gamelog.crypto.Hash;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/**
 * The exact bytes that are hashed and signed: RFC 8785, which no spacing or order of members can change. Its hard part
 * is fractions, and a log has none, so Jackson writes it with the members sorted. A test compares that with the RFC's
 * own implementation.
 */
public final class Canonical {

    private static final JsonFactory JSON =
            JsonFactory.builder().disable(JsonWriteFeature.WRITE_HEX_UPPER_CASE).build();

    private Canonical() {}

    public static Hash hashOf(ObjectNode event) {
        return Hash.of(bytes(without("hash", event)));
    }

    public static byte[] signedBytes(UUID game, String type, JsonNode data) {
        ObjectNode message = JsonNodeFactory.instance
                .objectNode()
                .put("game", game.toString())
                .put("type", type);
        message.set("data", without("sig", data));
        return bytes(message);
    }

    /** By way of a String, since Jackson's own UTF-8 escapes the characters past U+FFFF. */
    public static byte[] bytes(JsonNode value) {
        return text(value).getBytes(UTF_8);
    }

    public static String text(JsonNode value) {
        StringWriter text = new StringWriter(512);
        try (JsonGenerator out = JSON.createGenerator(text)) {
            write(value, out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }

    private static void write(JsonNode value, JsonGenerator out) throws IOException {
        if (value.isObject()) {
            List<Map.Entry<String, JsonNode>> members = new ArrayList<>(value.properties());
            members.sort(Map.Entry.comparingByKey());
            out.writeStartObject();
            for (Map.Entry<String, JsonNode> member : members) {
                out.writeFieldName(member.getKey());
                write(member.getValue(), out);
            }
            out.writeEndObject();
        } else if (value.isArray()) {
            out.writeStartArray();
            for (JsonNode item : value) {
                write(item, out);
            }
            out.writeEndArray();
        } else if (value.isTextual()) {
            out.writeString(value.textValue());
        } else {
            out.writeRawValue(value.asText());
        }
    }

    private static ObjectNode without(String name, JsonNode object) {
        ObjectNode copy = JsonNodeFactory.instance.objectNode();
        object.properties().forEach(member -> copy.set(member.getKey(), member.getValue()));
        copy.remove(name);
        return copy;
    }
}
