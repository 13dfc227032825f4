package alfonso.system.upgrade;

import alfonso.client.ApiRequest;
import java.util.Map;

/** A call and who makes it: a player's id, {@link Callers#OPERATOR} or {@link Callers#AUDITOR}. */
record Request(String caller, ApiRequest call) {

    static Request get(String caller, String path) {
        return new Request(caller, ApiRequest.get(path));
    }

    static Request post(String caller, String path, Map<String, ?> body, String key) {
        return new Request(caller, ApiRequest.post(path, body).withKey(key));
    }

    boolean hasKey(String key) {
        return key.equals(call.headers().get("Idempotency-Key"));
    }

    Request withKey(String key) {
        return new Request(caller, call.withKey(key));
    }
}
