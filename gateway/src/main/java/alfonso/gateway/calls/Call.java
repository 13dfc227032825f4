package alfonso.gateway.calls;

import static java.nio.charset.StandardCharsets.UTF_8;

import alfonso.messages.Ids;
import alfonso.messages.access.Caller;
import alfonso.messages.access.IdempotencyClaim;
import alfonso.messages.json.Json;
import alfonso.messages.problems.ProblemException;
import alfonso.platform.web.RequestBodies;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.databind.ObjectWriter;
import com.fasterxml.jackson.databind.cfg.JsonNodeFeature;
import io.vertx.core.http.HttpMethod;
import io.vertx.ext.web.RoutingContext;
import java.io.UncheckedIOException;
import java.net.URLEncoder;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A call that has been let in, as an inner service will get it.
 *
 * @param keyed whether the claim stands for an Idempotency-Key, and so may come again
 */
public record Call(
        Caller caller,
        Priority priority,
        IdempotencyClaim claim,
        boolean keyed,
        HttpMethod method,
        String uri,
        String accept,
        String body) {

    public static final String KEY_HEADER = "Idempotency-Key";

    private static final Pattern KEY = Pattern.compile("[\\x20-\\x7E]{1,255}");
    /** A string of RFC 8941, which is how the IETF's draft writes a key. */
    private static final Pattern QUOTED = Pattern.compile("\"((?:[^\"\\\\]|\\\\[\"\\\\])*+)\"");

    private static final ObjectWriter SORTED =
            Json.MAPPER.writer().with(JsonNodeFeature.WRITE_PROPERTIES_SORTED).with(JsonWriteFeature.ESCAPE_NON_ASCII);

    public static Call of(RoutingContext http) {
        return of(http, null);
    }

    public static Call of(RoutingContext http, byte @Nullable [] body) {
        AdmittedCall admitted = AdmittedCall.of(http);
        Caller caller = admitted.caller();
        HttpMethod method = http.request().method();
        String path = http.normalizedPath();
        String query = http.request().query();
        String json = method.equals(HttpMethod.POST) || method.equals(HttpMethod.PUT) ? normalised(body) : "";
        String key = method.equals(HttpMethod.POST) && !caller.equals(Caller.ANONYMOUS)
                ? http.request().getHeader(KEY_HEADER)
                : null;
        if (key != null
                && Set.copyOf(http.request().headers().getAll(KEY_HEADER)).size() > 1) {
            throw ProblemException.invalid("the " + KEY_HEADER + " header is given more than once");
        }
        IdempotencyClaim claim = key == null ? IdempotencyClaim.unique() : claimOf(caller, key, path, json);
        String accept = Objects.requireNonNullElse(http.request().getHeader("Accept"), "*/*");
        return new Call(
                caller,
                admitted.priority(),
                claim,
                key != null,
                method,
                query == null ? path : path + "?" + query,
                accept,
                json);
    }

    /** The gateway's own question on a caller's behalf. */
    public static Call get(Caller caller, Priority priority, String uri) {
        return new Call(caller, priority, IdempotencyClaim.unique(), false, HttpMethod.GET, uri, "*/*", "");
    }

    /** The gateway's own order, which is carried out once for each {@code claim}. */
    public static Call post(IdempotencyClaim claim, String uri, Object body) {
        return new Call(Caller.GATEWAY, Priority.STAFF, claim, false, HttpMethod.POST, uri, "*/*", Json.write(body));
    }

    /** A question in the course of this call. */
    public Call asking(String otherUri) {
        return get(caller, priority, otherUri);
    }

    /** The same call, with a query parameter that only the gateway may give. */
    public Call with(String parameter, String value) {
        String query = (uri.contains("?") ? "&" : "?") + parameter + "=" + URLEncoder.encode(value, UTF_8);
        return new Call(caller, priority, claim, keyed, method, uri + query, accept, body);
    }

    public Call requiringKey() {
        if (!keyed) {
            throw ProblemException.invalid("the " + KEY_HEADER + " header is required where money moves");
        }
        return this;
    }

    /** {@code "k"} and {@code k} are one key. */
    static IdempotencyClaim claimOf(Caller caller, String key, String path, String json) {
        Matcher quoted = QUOTED.matcher(key);
        boolean hasQuotes = quoted.matches();
        String bare = hasQuotes ? quoted.group(1).replaceAll("\\\\(.)", "$1") : key;
        if (!KEY.matcher(bare).matches()) {
            throw ProblemException.invalid(KEY_HEADER + " must be 1 to 255 printable ASCII characters");
        }
        String other = hasQuotes ? bare : '"' + key.replaceAll("[\"\\\\]", "\\\\$0") + '"';
        String who = caller.toString();
        return new IdempotencyClaim(
                Ids.derive(who, key),
                Ids.derive(who, key, path, json),
                new IdempotencyClaim(Ids.derive(who, other), Ids.derive(who, other, path, json)));
    }

    /** A retry is the same request whatever its spacing and order of members. */
    private static String normalised(byte @Nullable [] body) {
        try {
            return SORTED.writeValueAsString(RequestBodies.tree(body));
        } catch (JsonProcessingException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }
}
