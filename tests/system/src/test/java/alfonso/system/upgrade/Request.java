package alfonso.system.upgrade;

import alfonso.client.Call;
import java.util.Map;

/** A call and who makes it: a player's id, {@link Callers#OPERATOR} or {@link Callers#AUDITOR}. */
record Request(String caller, Call call) {

    static Request get(String caller, String path) {
        return new Request(caller, Call.get(path));
    }

    static Request post(String caller, String path, Map<String, ?> body, String key) {
        return new Request(caller, Call.post(path, body).withKey(key));
    }

    boolean hasKey(String key) {
        return key.equals(call.headers().get("Idempotency-Key"));
    }

    Request withKey(String key) {
        return new Request(caller, call.withKey(key));
    }
}
