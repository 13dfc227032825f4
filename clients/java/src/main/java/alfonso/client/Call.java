package alfonso.client;

import alfonso.gamelog.json.LogJson;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;

/** One HTTP request. An empty body is none. */
public record Call(String method, String path, String body, Map<String, String> headers) {
    static final String IDEMPOTENCY_KEY = "Idempotency-Key";

    public static Call get(String path) {
        return new Call("GET", path, "", Map.of());
    }

    public static Call delete(String path) {
        return new Call("DELETE", path, "", Map.of());
    }

    public static Call put(String path, Object body) {
        return withBody("PUT", path, body);
    }

    /** A POST under a new idempotency key, which makes it safe to repeat. */
    public static Call post(String path, Object body) {
        return withBody("POST", path, body).withKey(UUID.randomUUID().toString());
    }

    public Call withKey(String key) {
        return withHeader(IDEMPOTENCY_KEY, key);
    }

    public Call withoutKey() {
        var rest = new HashMap<>(headers);
        rest.remove(IDEMPOTENCY_KEY);
        return new Call(method, path, body, rest);
    }

    public Call withHeader(String name, String value) {
        var more = new HashMap<>(headers);
        more.put(name, value);
        return new Call(method, path, body, more);
    }

    /** Leaves out the headers and the body, which may hold a token or a seed. */
    @Override
    public String toString() {
        return method + " " + path;
    }

    /** A string is sent as it is, and anything else as JSON. */
    private static Call withBody(String method, String path, Object body) {
        String text = body instanceof String raw ? raw : LogJson.write(body);
        return new Call(method, path, text, Map.of("Content-Type", "application/json"));
    }
}
