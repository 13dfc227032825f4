package alfonso.system.api;

import static alfonso.system.fixtures.People.anyone;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import alfonso.client.ApiRequest;
import alfonso.client.ApiResponse;
import alfonso.local.stack.Project;
import alfonso.messages.Envelope;
import alfonso.system.fixtures.KafkaProbe;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Real answers and real messages, held against the documents that the gateway serves. */
class ContractIT {
    private static final Pattern STREAMED = Pattern.compile("^event: (.*)\ndata: (.*)$", Pattern.MULTILINE);

    /** Only a fault or a long wait causes these, so their stored samples stand in. */
    private static final Set<String> RARE = Set.of(
            "hold.kept",
            "hold.queried",
            "game.queried",
            "game.waiting",
            "table.unfunded",
            "tournament.unpaid",
            "settlement.booked");

    /** All the topics of notices have the same two messages, and not every service has a cause to send both. */
    private static final Pattern RARE_NOTICES =
            Pattern.compile("(dice|backoffice)-notices event.reported|dice-notices staff.acted");

    private static Documents documents;
    private static List<ApiResponse> answers;
    private static List<ConsumerRecord<String, String>> records;

    @BeforeAll
    static void takeTheTour() throws Exception {
        documents = new Documents();
        try (var kafka = new KafkaProbe()) {
            var tour = new ApiExercise(kafka);
            answers = tour.log.all;
            records = Stream.concat(
                            kafka.heard().stream()
                                    .filter(record -> !tour.junkKey.toString().equals(record.key())),
                            rareSamples())
                    .toList();
        }
    }

    private static Stream<ConsumerRecord<String, String>> rareSamples() throws IOException {
        return Files.readAllLines(Project.root().resolve("libs/messages/src/test/resources/messages.tsv")).stream()
                .map(line -> line.split("\t"))
                .filter(parts -> RARE.contains(parts[2])
                        || RARE_NOTICES.matcher(parts[0] + " " + parts[2]).matches())
                .map(parts -> {
                    var record = new ConsumerRecord<>(parts[0], 0, 0, parts[1], parts[3]);
                    new Envelope(parts[0], parts[1], parts[2], parts[3])
                            .headers()
                            .forEach((name, value) -> record.headers().add(name, value.getBytes(UTF_8)));
                    return record;
                });
    }

    @Test
    void everyOperationHasSucceeded() {
        assertThat(answers.stream()
                        .filter(ApiResponse::succeeded)
                        .map(answer -> documents.operationOf(answer.call()).name()))
                .hasSameElementsAs(documents.operations().stream()
                        .map(Documents.Operation::name)
                        .toList());
    }

    @Test
    void everyAnswerFitsItsSchema() {
        assertThat(answers.stream().flatMap(answer -> faultsOf(answer).map(fault -> answer.call() + ": " + fault)))
                .isEmpty();
    }

    @Test
    void everyRequestThatWasAcceptedFitsItsSchema() {
        for (ApiResponse answer : answers) {
            ApiRequest call = answer.call();
            if (answer.succeeded() && !call.body().isEmpty()) {
                JsonNode schema =
                        documents.operationOf(call).definition().at("/requestBody/content/application~1json/schema");
                assertThat(documents.faults(schema, Calls.json(call.body())))
                        .as("%s", call)
                        .isEmpty();
            }
        }
    }

    @Test
    void everyKindOfMessageWasSent() {
        List<String> documented = new ArrayList<>();
        for (var channel : documents.channels().properties()) {
            channel.getValue()
                    .get("messages")
                    .fieldNames()
                    .forEachRemaining(name -> documented.add(channel.getKey() + " " + name));
        }
        assertThat(records.stream()
                        .map(record -> record.topic() + " "
                                + KafkaProbe.headersOf(record).get("ce_type"))
                        .distinct())
                .containsExactlyInAnyOrderElementsOf(documented);
    }

    @Test
    void everyMessageFitsItsSchema() {
        for (ConsumerRecord<String, String> record : records) {
            Map<String, String> headers = KafkaProbe.headersOf(record);
            JsonNode message =
                    documents.channels().path(record.topic()).path("messages").path(headers.get("ce_type"));
            assertThat(documents.faults(message.path("payload"), Calls.json(record.value())))
                    .isEmpty();
            assertThat(documents.faults(message.path("headers"), new ObjectMapper().valueToTree(headers)))
                    .isEmpty();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"/game", "/game/seats/0", "/events/0", "/events/0/data"})
    void anUndocumentedMemberWouldBeCaught(String place) {
        ApiResponse played = answers.stream()
                .filter(answer -> answer.succeeded() && answer.call().path().endsWith("/actions"))
                .findFirst()
                .orElseThrow();
        JsonNode body = Calls.json(played);
        ((ObjectNode) body.at(place)).put("surprise", 1);
        assertThat(faultsOf(new ApiResponse(played.call(), 200, played.headers(), body.toString())))
                .isNotEmpty();
    }

    @Test
    void theJsonDocumentIsTheYamlOne() {
        assertThat(Calls.json(anyone().send(ApiRequest.get("/openapi.json"))))
                .isEqualTo(Documents.fetch("openapi.yaml"));
    }

    @Test
    void thePageToTryItLoadsOnlyFromTheGatewayAndNamesNoAddressFromTheRoot() {
        String page = anyone().send(ApiRequest.get("/docs/")).orThrow().body();

        assertThat(page).doesNotContainPattern("<script[^>]*>[^<]");
        assertThat(Pattern.compile("(?:src|href)=\"(.*?)\"")
                        .matcher(page)
                        .results()
                        .map(link -> link.group(1)))
                .isNotEmpty()
                .allSatisfy(link -> {
                    assertThat(link).matches("\\w[\\w./-]*");
                    assertThat(anyone().send(ApiRequest.get("/docs/" + link)).status())
                            .isEqualTo(200);
                });
        assertThat(anyone().send(ApiRequest.get("/docs/start.js")).body()).contains("\"../openapi.yaml\"");
        assertThat(anyone().send(ApiRequest.get("/docs")).headers().firstValue("Location"))
                .contains("docs/");
        assertThat(Documents.fetch("openapi.yaml").at("/servers/0/url").asText())
                .isEqualTo(".");
    }

    private static Stream<String> faultsOf(ApiResponse answer) {
        JsonNode responses = documents.operationOf(answer.call()).definition().get("responses");
        JsonNode response = responses.path(String.valueOf(answer.status()));
        if (response.isMissingNode()) {
            response = responses.get("default");
            if (!response.at("/content/application~1problem+json/examples").has(answer.code())) {
                return Stream.of("the status " + answer.status() + " is not documented");
            }
        }
        if (!response.has("content")) {
            return answer.body().isEmpty() ? Stream.empty() : Stream.of("no body is documented");
        }
        String type = answer.headers().firstValue("Content-Type").orElseThrow().split(";")[0];
        return faultsOf(answer.body(), type, response.get("content").path(type)).flatMap(List::stream);
    }

    private static Stream<List<String>> faultsOf(String body, String type, JsonNode content) {
        return switch (type) {
            case "application/x-ndjson" ->
                body.lines().map(line -> documents.faults(content.path("x-line"), Calls.json(line)));
            case "text/event-stream" ->
                STREAMED.matcher(body)
                        .results()
                        .map(message -> documents.faults(
                                content.path("x-events").path(message.group(1)), Calls.json(message.group(2))));
            case "text/plain", "application/octet-stream" ->
                content.has("schema") ? Stream.empty() : Stream.of(List.of("the type " + type + " is not documented"));
            case "text/csv" ->
                body.lines()
                        .limit(1)
                        .filter(columns -> !content.path("example").asText().startsWith(columns + "\n"))
                        .map(columns -> List.of("the columns are " + columns));
            default -> Stream.of(documents.faults(content.path("schema"), Calls.json(body)));
        };
    }
}
