package alfonso.system.api;

import static alfonso.system.fixtures.People.anyone;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import alfonso.client.ApiRequest;
import alfonso.client.ApiResponse;
import alfonso.client.EventStream;
import com.fasterxml.jackson.databind.JsonNode;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Every call that the OpenAPI document allows about some things. A parameter that it has no values for fails the test. */
record RouteWalk(Map<String, List<String>> values) {

    private static final Pattern IN_PATH = Pattern.compile("\\{(\\w+)}");

    /** By the path's last part. Every other call sends an empty object. */
    private static final Map<String, String> BODIES = Map.of(
            "seed",
            "{\"seed\":\"" + "0".repeat(64) + "\"}",
            "actions",
            "{\"action\":\"resign\",\"seq\":1}",
            "void",
            "{\"note\":\"A test\"}",
            "release",
            "{\"note\":\"A test\"}");

    /** Each operation with every value in its path: once with no query, and once for each value of each query parameter. */
    Stream<ApiRequest> calls() {
        return new Documents().operations().stream().flatMap(operation -> {
            String[] name = operation.name().split(" ");
            return paths(name[1]).flatMap(path -> queries(operation).map(query -> callOf(name[0], path, query)));
        });
    }

    /** All that a call is answered with: every page of a list, and a stream up to its first game. */
    static List<ApiResponse> answers(ApiRequest call) {
        if (call.path().split("\\?")[0].endsWith("/stream")) {
            try (EventStream stream = Streams.open(call)) {
                if (stream.status() != 200) {
                    return List.of(stream.toEnd());
                }
                if (call.path().startsWith("/v1/stream?")) {
                    return List.of(aboutNamed(call, stream));
                }
                String first = Streams.until(stream, firstNews(call.path())).toString();
                return List.of(new ApiResponse(call, 200, stream.headers(), first));
            }
        }
        List<ApiResponse> pages = new ArrayList<>(List.of(anyone().sendOnce(call)));
        for (String next = nextOf(pages.get(0)); next != null; next = nextOf(pages.get(pages.size() - 1))) {
            String path = call.path() + "&cursor=" + URLEncoder.encode(next, UTF_8);
            pages.add(anyone().sendOnce(new ApiRequest("GET", path, "", call.headers())));
        }
        return pages;
    }

    /** The one stream refuses in a message, which is taken here as any other refusal. */
    private static ApiResponse aboutNamed(ApiRequest call, EventStream stream) {
        String named = call.path().substring(call.path().indexOf('=') + 1);
        EventStream.Message first = Stream.generate(() -> stream.next().orElseThrow())
                .limit(20)
                .filter(message -> message.data().contains(named))
                .findFirst()
                .orElseThrow();
        return new ApiResponse(call, first.is("not-found") ? 404 : 200, stream.headers(), first.data());
    }

    private static String firstNews(String path) {
        if (path.startsWith("/v1/stream")) {
            return "heartbeat";
        }
        return path.startsWith("/v1/games") ? "game" : EventStream.HEARTBEAT;
    }

    private static String nextOf(ApiResponse page) {
        if (!page.call().path().contains("limit=")
                || !page.succeeded()
                || !page.body().startsWith("{")) {
            return null;
        }
        JsonNode list = Calls.json(page);
        return list.get("items").isEmpty() ? null : list.path("next").textValue();
    }

    private Stream<String> paths(String template) {
        Matcher parameter = IN_PATH.matcher(template);
        return parameter.find()
                ? valuesOf(parameter.group(1)).flatMap(value -> paths(template.replace(parameter.group(), value)))
                : Stream.of(template);
    }

    private Stream<String> queries(Documents.Operation operation) {
        List<JsonNode> parameters = operation
                .definition()
                .path("parameters")
                .valueStream()
                .filter(parameter -> parameter.get("in").asText().equals("query"))
                .toList();
        String page = parameters.stream()
                        .anyMatch(parameter -> parameter.get("name").asText().equals("limit"))
                ? "limit=200&"
                : "";
        Stream<String> filters = parameters.stream()
                .filter(parameter -> !parameter.get("name").asText().matches("limit|cursor"))
                .flatMap(parameter -> {
                    String name = parameter.get("name").asText();
                    JsonNode choices = parameter.at("/schema/enum");
                    return (choices.isArray() ? choices.valueStream().map(JsonNode::asText) : valuesOf(name))
                            .map(value -> name + "=" + value);
                });
        return Stream.concat(Stream.of(""), filters).map(filter -> (page + filter).replaceFirst("&$", ""));
    }

    private Stream<String> valuesOf(String parameter) {
        assertThat(values).containsKey(parameter);
        return values.get(parameter).stream();
    }

    private static ApiRequest callOf(String method, String path, String query) {
        String address = query.isEmpty() ? path : path + "?" + query;
        String body = BODIES.getOrDefault(path.substring(path.lastIndexOf('/') + 1), "{}");
        return switch (method) {
            case "POST" -> ApiRequest.post(address, body).withoutKey();
            case "PUT" -> ApiRequest.put(address, body);
            default -> new ApiRequest(method, address, "", Map.of());
        };
    }
}
