package alfonso.system.api;

import static org.assertj.core.api.Assertions.assertThat;

import alfonso.client.Api;
import alfonso.client.ApiRequest;
import alfonso.client.ApiResponse;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;

/** Makes calls, and keeps every answer. */
final class AnswerLog {
    final List<ApiResponse> all = new ArrayList<>();

    String create(Api caller, String kind, Object body) {
        return ok(caller, ApiRequest.post("/v1/" + kind, body)).get("id").asText();
    }

    /** An empty list would fit any schema. */
    JsonNode list(Api caller, String path) {
        JsonNode items = ok(caller, ApiRequest.get(path)).get("items");
        assertThat(items).as(path).isNotEmpty();
        return items;
    }

    JsonNode ok(Api caller, ApiRequest call) {
        return Calls.json(keep(caller.send(call)));
    }

    void refused(Api caller, ApiRequest call) {
        assertThat(keep(caller.send(call)).status()).as("%s", call).isBetween(400, 499);
    }

    ApiResponse keep(ApiResponse answer) {
        all.add(answer);
        return answer;
    }
}
