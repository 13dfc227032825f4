package alfonso.system.api;

import static alfonso.system.fixtures.People.anyone;

import alfonso.client.ApiRequest;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import com.networknt.schema.JsonSchema;
import com.networknt.schema.JsonSchemaFactory;
import com.networknt.schema.SchemaValidatorsConfig;
import com.networknt.schema.SpecVersion;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * The OpenAPI and AsyncAPI documents as the gateway serves them, with every reference filled in. They let answers gain
 * members, for the sake of old clients. Here every object is closed, so that an undocumented member fails.
 */
final class Documents {
    private static final JsonSchemaFactory FACTORY = JsonSchemaFactory.getInstance(SpecVersion.VersionFlag.V202012);
    private static final SchemaValidatorsConfig STRICT =
            SchemaValidatorsConfig.builder().formatAssertionsEnabled(true).build();

    /** {@code name} is such as {@code GET /v1/games/{id}}. */
    record Operation(String name, JsonNode definition) {
        boolean serves(ApiRequest call) {
            return (call.method() + " " + call.path().split("\\?")[0])
                    .matches(name.replace("{tile}", ".+").replaceAll("\\{\\w+}", "[^/]+"));
        }
    }

    private final Map<String, JsonNode> files =
            Map.of("openapi.yaml", fetch("openapi.yaml"), "asyncapi.yaml", fetch("asyncapi.yaml"));
    private final Map<JsonNode, JsonSchema> compiled = new HashMap<>();
    private final List<Operation> operations = new ArrayList<>();
    private final JsonNode channels = resolve(files.get("asyncapi.yaml").get("channels"), "asyncapi.yaml");

    Documents() {
        for (var path :
                resolve(files.get("openapi.yaml").get("paths"), "openapi.yaml").properties()) {
            for (var method : path.getValue().properties()) {
                if (method.getValue().has("operationId")) {
                    operations.add(new Operation(
                            method.getKey().toUpperCase(Locale.ROOT) + " " + path.getKey(), method.getValue()));
                }
            }
        }
    }

    List<Operation> operations() {
        return operations;
    }

    Operation operationOf(ApiRequest call) {
        return operations.stream()
                .filter(operation -> operation.serves(call))
                .findFirst()
                .orElseThrow(() -> new AssertionError(call + " is not documented"));
    }

    /** By topic. */
    JsonNode channels() {
        return channels;
    }

    /** What is wrong with a value, if anything. */
    List<String> faults(JsonNode schema, JsonNode value) {
        if (schema.isMissingNode()) {
            return List.of("there is no schema for " + value);
        }
        return compiled.computeIfAbsent(schema, unused -> FACTORY.getSchema(schema, STRICT)).validate(value).stream()
                .map(fault -> fault + " in " + value)
                .toList();
    }

    static JsonNode fetch(String file) {
        try {
            return new YAMLMapper()
                    .readTree(
                            anyone().send(ApiRequest.get("/" + file)).orThrow().body());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private JsonNode resolve(JsonNode node, String file) {
        JsonNode filled = fillIn(node, file);
        if (filled.has("discriminator")) {
            return oneOfItsKinds(filled.get("discriminator"));
        }
        return filled.path("type").asText().equals("object") || filled.has("allOf")
                ? ((ObjectNode) filled).put("unevaluatedProperties", false)
                : filled;
    }

    /** Resolves what a node holds, and leaves the node itself open. */
    private JsonNode fillIn(JsonNode node, String file) {
        if (node.has("$ref")) {
            String[] reference = node.get("$ref").asText().split("#");
            String target = reference[0].isEmpty() ? file : reference[0];
            return fillIn(files.get(target).requiredAt(reference[1]), target);
        }
        if (node instanceof ArrayNode list) {
            ArrayNode copy = list.arrayNode();
            list.forEach(item -> copy.add(resolve(item, file)));
            return copy;
        }
        if (node instanceof ObjectNode object) {
            ObjectNode copy = object.objectNode();
            for (var member : object.properties()) {
                JsonNode value = member.getValue();
                switch (member.getKey()) {
                    // A closed part would refuse the members of the other parts, so only the whole is closed.
                    case "allOf" ->
                        copy.putArray("allOf")
                                .addAll(value.valueStream()
                                        .map(part -> fillIn(part, file))
                                        .toList());
                    // A type that is hidden from generators.
                    case "x-type" -> copy.set("type", value);
                    default -> copy.set(member.getKey(), resolve(value, file));
                }
            }
            return copy;
        }
        return node;
    }

    /** A validator passes over a discriminator, so this says the same in JSON Schema. */
    private JsonNode oneOfItsKinds(JsonNode discriminator) {
        ObjectNode choice = JsonNodeFactory.instance.objectNode();
        for (var mapping : discriminator.get("mapping").properties()) {
            JsonNode reference = choice.objectNode().set("$ref", mapping.getValue());
            JsonNode kind = resolve(reference, "openapi.yaml");
            kind.withObjectProperty("properties")
                    .putObject(discriminator.get("propertyName").asText())
                    .put("const", mapping.getKey());
            choice.withArrayProperty("oneOf").add(kind);
        }
        return choice;
    }
}
