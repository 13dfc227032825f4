package alfonso.gateway.auth;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import alfonso.gateway.calls.Access;
import alfonso.messages.MessageType;
import alfonso.messages.Topic;
import alfonso.messages.access.Caller;
import alfonso.messages.json.Json;
import alfonso.messages.problems.Problem;
import alfonso.messages.problems.ProblemCode;
import alfonso.platform.web.Answer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import jakarta.ws.rs.HttpMethod;
import jakarta.ws.rs.Path;
import java.io.File;
import java.io.IOException;
import java.lang.annotation.Annotation;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.UUID;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The OpenAPI and AsyncAPI documents are written by hand, and these tests hold them to the code. */
class ApiDocumentsTest {
    private static final YAMLMapper YAML = new YAMLMapper();
    private static final String NO_SCHEME = "none";
    private static final Map<String, Caller> SCHEMES = Map.ofEntries(
            Map.entry(NO_SCHEME, Caller.ANONYMOUS),
            Map.entry("playerToken", Caller.ofPlayer("ana")),
            Map.entry("operatorKey", Caller.OPERATOR),
            Map.entry("staffKey", Caller.ofMember(new UUID(0, 1))),
            Map.entry("auditorKey", Caller.AUDITOR));

    private static JsonNode openApi;
    private static JsonNode asyncApi;

    @BeforeAll
    static void readDocuments() throws IOException {
        openApi = YAML.readTree(new File("../api/openapi.yaml"));
        asyncApi = YAML.readTree(new File("../api/asyncapi.yaml"));
    }

    @Test
    void theOperationsAreTheRoutesAndAdmitTheSameCallers() throws Exception {
        assertThat(operations(ApiDocumentsTest::schemesOf))
                .isNotEmpty()
                .containsExactlyInAnyOrderEntriesOf(routes(ApiDocumentsTest::admitted));
    }

    @Test
    void aRouteTakesTheQueryParametersThatAreDocumented() throws Exception {
        assertThat(operations(ApiDocumentsTest::queryOf))
                .containsExactlyInAnyOrderEntriesOf(
                        routes((access, verb) -> new TreeSet<>(QueryCheck.takenBy(access))));
    }

    @Test
    void theProblemCodesAreThoseOfTheServices() {
        assertThat(openApi.at("/components/schemas/ProblemCode/enum"))
                .map(JsonNode::asText)
                .containsExactlyInAnyOrderElementsOf(Arrays.stream(ProblemCode.values())
                        .map(ProblemCode::text)
                        .toList());
    }

    @ParameterizedTest
    @EnumSource
    void aProblemCodeIsExplainedWithATrueExample(ProblemCode code) throws IOException {
        assertThat(openApi.at("/components/schemas/ProblemCode/description").asText())
                .contains("| `%s` | %d |".formatted(code.text(), code.status()));
        JsonNode example = openApi.at("/components/examples/" + code.text() + "/value");
        Problem.Amounts amounts = example.has("amount") ? Json.read(example.toString(), Problem.Amounts.class) : null;
        Answer real = Answer.of(new Problem(code, example.path("detail").asText(), amounts));
        assertThat(example).isEqualTo(YAML.readTree(real.body()));
    }

    @Test
    void theMessagesAreThoseOfTheTopics() {
        List<String> documented = new ArrayList<>();
        for (JsonNode channel : asyncApi.get("channels")) {
            channel.get("messages")
                    .forEach(message -> documented.add(channel.get("address").asText() + " "
                            + resolved(message).get("name").asText()));
        }
        assertThat(documented)
                .containsExactlyInAnyOrderElementsOf(MessageType.ALL.stream()
                        .map(type -> type.topic().id() + " " + type.name())
                        .toList());
    }

    @ParameterizedTest
    @EnumSource
    void aTopicHasItsOneWriterAndItsSettings(Topic topic) {
        Map<String, String> documented = new TreeMap<>();
        asyncApi.at("/channels/" + topic.id() + "/bindings/kafka/topicConfiguration")
                .properties()
                .forEach(setting -> documented.put(
                        setting.getKey(),
                        setting.getValue().path(0).asText(setting.getValue().asText())));
        assertThat(documented).isEqualTo(topic.configuration());
        assertThat(asyncApi.get("operations").properties())
                .filteredOn(
                        operation -> operation.getValue().get("action").asText().equals("send"))
                .filteredOn(operation ->
                        operation.getValue().at("/channel/$ref").asText().equals("#/channels/" + topic.id()))
                .singleElement()
                .satisfies(operation -> assertThat(operation.getKey()).startsWith(topic.writer() + "Writes"));
    }

    private static Map<String, Set<String>> operations(Function<JsonNode, Set<String>> aspect) {
        Map<String, Set<String>> documented = new TreeMap<>();
        for (var path : openApi.get("paths").properties()) {
            for (var operation : path.getValue().properties()) {
                if (!operation.getKey().equals("parameters")) {
                    documented.put(
                            operation.getKey().toUpperCase() + " " + path.getKey(), aspect.apply(operation.getValue()));
                }
            }
        }
        return documented;
    }

    private static JsonNode resolved(JsonNode message) {
        return message.has("$ref") ? asyncApi.at(message.get("$ref").asText().substring(1)) : message;
    }

    private static Set<String> queryOf(JsonNode operation) {
        Set<String> names = new TreeSet<>(schemesOf(operation).contains("streamToken") ? Set.of("token") : Set.of());
        for (JsonNode listed : operation.path("parameters")) {
            JsonNode parameter =
                    listed.has("$ref") ? openApi.at(listed.get("$ref").asText().substring(1)) : listed;
            if (parameter.get("in").asText().equals("query")) {
                names.add(parameter.get("name").asText());
            }
        }
        return names;
    }

    private static Set<String> schemesOf(JsonNode operation) {
        Set<String> schemes = new TreeSet<>();
        for (JsonNode choice : (operation.has("security") ? operation : openApi).get("security")) {
            schemes.add(
                    choice.isEmpty()
                            ? NO_SCHEME
                            : choice.fieldNames().next()
                                    + choice.at("/staffKey/0").asText());
        }
        return schemes;
    }

    /** Every route of the compiled gateway. */
    private static Map<String, Set<String>> routes(BiFunction<Access, HttpMethod, Set<String>> aspect)
            throws IOException, ClassNotFoundException {
        List<Map.Entry<String, Set<String>>> routes = new ArrayList<>();
        for (Method method : gatewayMethods()) {
            for (Annotation annotation : method.getAnnotations()) {
                HttpMethod verb = annotation.annotationType().getAnnotation(HttpMethod.class);
                if (verb != null) {
                    Path own = method.getAnnotation(Path.class);
                    String path =
                            method.getDeclaringClass().getAnnotation(Path.class).value()
                                    + (own == null ? "" : "/" + own.value().replace(":.+", ""));
                    Access access = method.getAnnotation(Access.class);
                    assertThat(access).as("the @Access of %s", method).isNotNull();
                    routes.add(Map.entry(verb.value() + " " + path, aspect.apply(access, verb)));
                }
            }
        }
        return routes.stream().collect(toMap(Map.Entry::getKey, Map.Entry::getValue));
    }

    /** The schemes that can get through a route. */
    private static Set<String> admitted(Access access, HttpMethod verb) {
        Set<String> schemes = new TreeSet<>();
        SCHEMES.forEach((scheme, caller) -> {
            if (access.value()
                    .admits(
                            caller,
                            caller.equals(Caller.OPERATOR)
                                    || (caller.isStaff() && verb.value().equals(HttpMethod.GET)),
                            "ana")) {
                schemes.add(scheme);
            }
        });
        Stream.of(access.role()).forEach(role -> schemes.add("staffKey" + role));
        if (access.stream()) {
            schemes.add("streamToken");
        }
        return schemes;
    }

    private static List<Method> gatewayMethods() throws IOException, ClassNotFoundException {
        var root = new File("target/classes").toPath();
        List<Method> methods = new ArrayList<>();
        try (var files = Files.find(
                root, Integer.MAX_VALUE, (file, kind) -> file.toString().endsWith(".class"))) {
            for (var file : files.toList()) {
                String name =
                        root.relativize(file).toString().replace(".class", "").replace(File.separatorChar, '.');
                methods.addAll(List.of(Class.forName(name, false, Access.class.getClassLoader())
                        .getDeclaredMethods()));
            }
        }
        return methods;
    }
}
