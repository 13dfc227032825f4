package alfonso.client;

import alfonso.gamelog.json.LogJson;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;

/** One HTTP request. An empty body is none. */
public record ApiRequest(String method, String path, String body, Map<String, String> headers) {
    static final String IDEMPOTENCY_KEY = "Idempotency-Key";

    public static ApiRequest get(String path) {
        return new ApiRequest("GET", path, "", Map.of());
    }

    public static ApiRequest delete(String path) {
        return new ApiRequest("DELETE", path, "", Map.of());
    }

    public static ApiRequest put(String path, Object body) {
        return withBody("PUT", path, body);
    }

    /** A POST under a new idempotency key, which makes it safe to repeat. */
    public static ApiRequest post(String path, Object body) {
        return withBody("POST", path, body).withKey(UUID.randomUUID().toString());
    }

    public ApiRequest withKey(String key) {
        return withHeader(IDEMPOTENCY_KEY, key);
    }

    public ApiRequest withoutKey() {
        var rest = new HashMap<>(headers);
        rest.remove(IDEMPOTENCY_KEY);
        return new ApiRequest(method, path, body, rest);
    }

    public ApiRequest withHeader(String name, String value) {
        var more = new HashMap<>(headers);
        more.put(name, value);
        return new ApiRequest(method, path, body, more);
    }

    /** Leaves out the headers and the body, which may hold a token or a seed. */
    @Override
    public String toString() {
        return method + " " + path;
    }

    /** A string is sent as it is, and anything else as JSON. */
    private static ApiRequest withBody(String method, String path, Object body) {
        String text = body instanceof String raw ? raw : LogJson.write(body);
        return new ApiRequest(method, path, text, Map.of("Content-Type", "application/json"));
    }
}
