package alfonso.gateway.calls;

import alfonso.messages.access.Caller;
import io.vertx.ext.web.RoutingContext;
import java.util.Objects;

/**
 * What the gateway established about a call before it let it in.
 *
 * @param address what an anonymous caller is counted by
 */
public record AdmittedCall(Credential credential, Priority priority, String address) {

    private static final String KEY = "admitted";

    public static AdmittedCall of(RoutingContext http) {
        return Objects.requireNonNull(http.get(KEY));
    }

    public void attachTo(RoutingContext http) {
        http.put(KEY, this);
    }

    public Caller caller() {
        return credential.caller();
    }
}
