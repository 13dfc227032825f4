package alfonso.platform.web;

import alfonso.messages.json.Json;
import alfonso.messages.problems.ProblemException;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.BigIntegerNode;
import com.fasterxml.jackson.databind.node.IntNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import jakarta.inject.Singleton;
import jakarta.validation.Validator;
import java.io.IOException;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Reads a request's body into a record, strictly, and names the member at fault. A component is required unless it is
 * {@code @Nullable}. The body is JSON whatever its Content-Type says, an empty one is {@code {}}, a member that is
 * null is absent, and {@code 4.0} is {@code 4}.
 */
@Singleton
public final class RequestBodies {

    /** The form of a request that has no members. */
    public record Empty() {}

    private static final Map<Class<?>, Map<String, RecordComponent>> MEMBERS = new ConcurrentHashMap<>();

    /** As a double, 100.0000000000000001 would pass for 100. */
    private static final ObjectReader EXACT = Json.MAPPER.reader(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS);

    /** More than a long has. The bound keeps 1e999999999 from being written out. */
    private static final int MAX_DIGITS = 20;

    private final Validator validator;

    public RequestBodies(Validator validator) {
        this.validator = validator;
    }

    public static ObjectNode tree(byte @Nullable [] body) {
        JsonNode tree;
        try {
            tree = EXACT.readTree(body == null ? new byte[0] : body);
        } catch (JsonProcessingException malformed) {
            throw ProblemException.invalid("the body is malformed JSON: " + Json.reason(malformed));
        } catch (NumberFormatException unreadable) {
            throw ProblemException.invalid("the body has a number that is out of range");
        } catch (IOException undecodable) {
            throw ProblemException.invalid("the body is not UTF-8");
        }
        if (tree instanceof ObjectNode object) {
            return withWholeNumbers(object);
        }
        if (tree.isMissingNode()) {
            return Json.MAPPER.createObjectNode();
        }
        throw ProblemException.invalid("the body must be a JSON object");
    }

    public <T extends Record> T read(byte @Nullable [] body, Class<T> form) {
        T request = bind(tree(body), form, "");
        String violations = validator.validate(request).stream()
                .map(violation -> violation.getPropertyPath().toString().replaceAll("\\.<[^>]*>", "") + " "
                        + violation.getMessage())
                .sorted()
                .collect(Collectors.joining("; "));
        if (!violations.isEmpty()) {
            throw ProblemException.invalid(violations);
        }
        return request;
    }

    /** Some languages keep every number as a float, and write it so. */
    private static ObjectNode withWholeNumbers(ObjectNode object) {
        object.properties().forEach(member -> member.setValue(asWhole(member.getValue())));
        return object;
    }

    private static JsonNode asWhole(JsonNode value) {
        if (value instanceof ObjectNode object) {
            return withWholeNumbers(object);
        }
        if (value instanceof ArrayNode list) {
            return list.arrayNode()
                    .addAll(list.valueStream().map(RequestBodies::asWhole).toList());
        }
        if (value.isBigDecimal()) {
            BigDecimal number = value.decimalValue().stripTrailingZeros();
            if (number.scale() <= 0 && (long) number.precision() - number.scale() <= MAX_DIGITS) {
                BigInteger whole = number.toBigInteger();
                return whole.bitLength() < Integer.SIZE
                        ? IntNode.valueOf(whole.intValue())
                        : BigIntegerNode.valueOf(whole);
            }
        }
        return value;
    }

    /** {@code path} leads to a member that is itself an object. */
    private static <T> T bind(ObjectNode tree, Class<T> form, String path) {
        Map<String, RecordComponent> members = MEMBERS.computeIfAbsent(form, RequestBodies::membersOf);
        tree.fieldNames().forEachRemaining(name -> {
            if (!members.containsKey(name)) {
                String known = members.isEmpty() ? "it has none" : "it has " + String.join(", ", members.keySet());
                throw ProblemException.invalid("\"%s\" is no member of this request; %s".formatted(path + name, known));
            }
            Class<?> type = members.get(name).getType();
            if (type.isRecord() && !Json.isWrittenInHex(type) && tree.get(name) instanceof ObjectNode inner) {
                bind(inner, type, path + name + ".");
            }
        });
        try {
            return Json.MAPPER.treeToValue(tree.removeNulls(), form);
        } catch (JsonMappingException mismatch) {
            String name = mismatch.getPath().get(0).getFieldName();
            RecordComponent member = Objects.requireNonNull(members.get(name));
            throw ProblemException.invalid(
                    path + name + (tree.has(name) ? " " + complaint(member, tree.get(name)) : " is required"));
        } catch (JsonProcessingException unreadable) {
            throw ProblemException.invalid(Json.reason(unreadable));
        }
    }

    private static Map<String, RecordComponent> membersOf(Class<?> form) {
        Map<String, RecordComponent> members = new LinkedHashMap<>();
        for (RecordComponent component : form.getRecordComponents()) {
            members.put(component.getName(), component);
        }
        return members;
    }

    private static String complaint(RecordComponent member, JsonNode given) {
        Class<?> type = member.getType();
        if (Json.isWrittenInHex(type)) {
            return "must be 64 lowercase hex characters";
        }
        if (type == long.class || type == int.class || Number.class.isAssignableFrom(type)) {
            return given.isIntegralNumber() ? "is out of range" : "must be a whole number, with no quotes";
        }
        if (type == boolean.class || type == Boolean.class) {
            return "must be true or false";
        }
        if (Collection.class.isAssignableFrom(type)) {
            return ((ParameterizedType) member.getGenericType()).getActualTypeArguments()[0] == Integer.class
                    ? "must be a list of whole numbers"
                    : "must be a list of text";
        }
        return type == String.class ? "must be text" : "must be an object";
    }
}
