package alfonso.system.upgrade;

import alfonso.client.ApiResponse;
import alfonso.client.ClientJson;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A request, and what the release answered. */
record Exchange(Request request, int status, JsonNode answer) {
    private static final String MAY_MOVE = "/turn/deadline";

    static Exchange of(Request request, ApiResponse answer) {
        return new Exchange(request, answer.status(), ClientJson.read(answer.body(), JsonNode.class));
    }

    /** The same, with a later {@code expiresAt} in whatever has one of these ids. */
    Exchange withExpiriesPutOff(Set<String> ids, Duration by) {
        JsonNode moved = answer.deepCopy();
        for (JsonNode owner : moved.findParents("expiresAt")) {
            if (ids.contains(owner.path("id").asText())) {
                Instant expiresAt = Instant.parse(owner.get("expiresAt").asText());
                ((ObjectNode) owner).put("expiresAt", expiresAt.plus(by).toString());
            }
        }
        return new Exchange(request, status, moved);
    }

    /** Where today's answer departs from the release's. It may have gained members. */
    List<String> differencesFrom(ApiResponse today) {
        String call = "%s as %s".formatted(request.call(), request.caller());
        if (today.status() != status) {
            return List.of("%s was %d, and is %d %s".formatted(call, status, today.status(), today.body()));
        }
        return differences(call + ": ", answer, ClientJson.read(today.body(), JsonNode.class))
                .toList();
    }

    private static Stream<String> differences(String path, JsonNode then, JsonNode now) {
        if (then.isObject() && now.isObject()) {
            return then.properties().stream()
                    .flatMap(member ->
                            differences(path + "/" + member.getKey(), member.getValue(), now.path(member.getKey())));
        }
        if (then.isArray() && now.isArray() && then.size() == now.size()) {
            return IntStream.range(0, then.size())
                    .boxed()
                    .flatMap(index -> differences(path + "/" + index, then.get(index), now.get(index)));
        }
        return isSame(path, then, now)
                ? Stream.empty()
                : Stream.of("%s was %s, and is %s".formatted(path, then, now.isMissingNode() ? "missing" : now));
    }

    private static boolean isSame(String path, JsonNode then, JsonNode now) {
        if (path.endsWith(MAY_MOVE)) {
            return now.isTextual();
        }
        // A time that was put off is written anew, and may have lost its trailing zeros.
        if (path.endsWith("/expiresAt") && now.isTextual()) {
            return Instant.parse(then.asText()).equals(Instant.parse(now.asText()));
        }
        return then.equals(now);
    }
}
