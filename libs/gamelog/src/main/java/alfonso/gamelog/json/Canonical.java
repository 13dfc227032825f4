package alfonso.gamelog.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import alfonso.gamelog.crypto.Hash;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.cfg.JsonNodeFeature;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.UncheckedIOException;
import java.util.UUID;

/**
 * The exact bytes that are hashed and signed: RFC 8785, which no spacing or order of members can change. Its hard part
 * is fractions, and a log has none, so Jackson with sorted members writes it. A test compares that with the RFC's own
 * implementation.
 */
public final class Canonical {

    private static final ObjectMapper SORTED = LogJson.MAPPER
            .rebuild()
            .enable(MapperFeature.SORT_PROPERTIES_ALPHABETICALLY)
            .disable(MapperFeature.SORT_CREATOR_PROPERTIES_FIRST)
            .enable(SerializationFeature.ORDER_MAP_ENTRIES_BY_KEYS)
            .enable(JsonNodeFeature.WRITE_PROPERTIES_SORTED)
            .disable(JsonWriteFeature.WRITE_HEX_UPPER_CASE)
            .build();

    private Canonical() {}

    public static Hash hashOf(ObjectNode event) {
        return Hash.of(bytes(without("hash", event)));
    }

    public static byte[] signedBytes(UUID game, String type, JsonNode data) {
        ObjectNode message =
                SORTED.createObjectNode().put("game", game.toString()).put("type", type);
        message.set("data", without("sig", data));
        return bytes(message);
    }

    public static byte[] bytes(Object value) {
        try {
            // By way of a String, since Jackson's own UTF-8 escapes the characters past U+FFFF.
            return SORTED.writeValueAsString(value).getBytes(UTF_8);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static ObjectNode without(String name, JsonNode object) {
        ObjectNode copy = SORTED.createObjectNode();
        object.properties().forEach(member -> copy.set(member.getKey(), member.getValue()));
        copy.remove(name);
        return copy;
    }
}
