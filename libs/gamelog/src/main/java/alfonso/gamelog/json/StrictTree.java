package alfonso.gamelog.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Reads one JSON value, and notes the first thing in it that two parsers could read differently under one hash. Such a
 * flaw does not stop the reading, since the file is still JSON; only a limit does.
 */
public final class StrictTree {

    static final int MAX_LEVELS = 16;
    public static final int MAX_EVENT_BYTES = 1 << 20;

    private static final long MAX_INTEGER = (1L << 53) - 1;
    private static final JsonNodeFactory NODES = JsonNodeFactory.instance;

    private final JsonParser parser;
    private long size;
    private @Nullable String flaw;

    public StrictTree(JsonParser parser) {
        this.parser = parser;
    }

    /** The value that begins at the parser's current token. */
    public JsonNode read() throws IOException {
        return value(1);
    }

    public Optional<String> flaw() {
        return Optional.ofNullable(flaw);
    }

    private JsonNode value(int level) throws IOException {
        count();
        if (parser.currentToken().isStructStart() && level > MAX_LEVELS) {
            throw new StreamConstraintsException("it is nested deeper than " + MAX_LEVELS + " levels");
        }
        return switch (parser.currentToken()) {
            case START_OBJECT -> object(level);
            case START_ARRAY -> array(level);
            case VALUE_STRING -> text();
            case VALUE_TRUE, VALUE_FALSE -> NODES.booleanNode(parser.getBooleanValue());
            case VALUE_NUMBER_INT -> integer();
            case VALUE_NUMBER_FLOAT -> flawed("must be written as a whole number, not " + parser.getText());
            default -> flawed("is null, but an absent value must be left out");
        };
    }

    private JsonNode object(int level) throws IOException {
        ObjectNode object = NODES.objectNode();
        while (parser.nextToken() == JsonToken.FIELD_NAME) {
            count();
            String name = parser.currentName();
            if (object.has(name)) {
                note("is repeated");
            } else if (!isAscii(name)) {
                note("is not an ASCII name");
            }
            parser.nextToken();
            object.set(name, value(level + 1));
        }
        return object;
    }

    private JsonNode array(int level) throws IOException {
        ArrayNode array = NODES.arrayNode();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            array.add(value(level + 1));
        }
        return array;
    }

    private JsonNode text() throws IOException {
        String text = parser.getText();
        // UTF-8 cannot hold half a pair, so two different texts would share one hash.
        return !isAscii(text)
                        && text.codePoints().anyMatch(c -> c >= Character.MIN_SURROGATE && c <= Character.MAX_SURROGATE)
                ? flawed("holds half of a surrogate pair")
                : NODES.textNode(text);
    }

    private JsonNode integer() throws IOException {
        if (parser.getNumberType() == JsonParser.NumberType.BIG_INTEGER
                || parser.getLongValue() > MAX_INTEGER
                || parser.getLongValue() < -MAX_INTEGER) {
            return flawed("is past 2^53-1");
        }
        long value = parser.getLongValue();
        return value == (int) value ? NODES.numberNode((int) value) : NODES.numberNode(value);
    }

    private static boolean isAscii(String text) {
        for (int at = 0; at < text.length(); at++) {
            if (text.charAt(at) >= 128) {
                return false;
            }
        }
        return true;
    }

    /** Counts no more than the compact form would take, so that spacing cannot change a verdict. */
    private void count() throws IOException {
        size += parser.getTextLength() + 1;
        if (size > MAX_EVENT_BYTES) {
            throw new StreamConstraintsException("one event is larger than 1 MiB");
        }
    }

    private JsonNode flawed(String what) {
        note(what);
        return NODES.nullNode();
    }

    private void note(String what) {
        if (flaw == null) {
            String path = "";
            for (var at = parser.getParsingContext(); at.getParent() != null; at = at.getParent()) {
                path = at.inObject() ? "." + at.getCurrentName() + path : "[" + at.getCurrentIndex() + "]" + path;
            }
            // In a log saved as one array, the path begins with the event's own index.
            flaw = (path.contains(".") ? path.substring(path.indexOf('.') + 1) : "the event") + " " + what;
        }
    }
}
