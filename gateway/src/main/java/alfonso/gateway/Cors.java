package alfonso.gateway;

import alfonso.gateway.calls.Call;
import alfonso.gateway.settings.CorsSettings;
import alfonso.platform.web.Page;
import io.quarkus.runtime.Startup;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServerResponse;
import io.vertx.ext.web.RoutingContext;
import jakarta.inject.Singleton;
import java.net.IDN;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Lets the pages of some other origins call the API. Vert.x's own handler takes no origin such as an app's. */
@Startup(0)
@Singleton
final class Cors {

    private static final String ANY = "*";

    /** An origin that was copied from an address bar ends in a slash. */
    private static final Pattern ORIGIN =
            Pattern.compile("([a-z][a-z0-9+.-]*)://([\\p{L}\\p{M}\\p{N}._-]+|\\[[0-9a-f:]+])(:\\d{1,5})?/?");

    private static final Map<String, String> USUAL_PORTS = Map.of("http", ":80", "https", ":443");

    private final Set<String> origins;

    Cors(CorsSettings settings) {
        origins = settings.corsOrigins().orElse(List.of()).stream()
                .map(Cors::asBrowsersWriteIt)
                .collect(Collectors.toSet());
    }

    /** Any other origin is answered as if CORS were off, and its browser withholds the answer. */
    void handle(RoutingContext http) {
        String origin = http.request().getHeader(HttpHeaders.ORIGIN);
        HttpServerResponse response = http.response();
        if (!origins.isEmpty()) {
            response.putHeader(HttpHeaders.VARY, "Origin");
        }
        if (origin == null || !allows(origin)) {
            http.next();
            return;
        }
        response.putHeader(HttpHeaders.ACCESS_CONTROL_ALLOW_ORIGIN, origins.contains(ANY) ? ANY : origin);
        if (http.request().method().equals(HttpMethod.OPTIONS)
                && http.request().headers().contains(HttpHeaders.ACCESS_CONTROL_REQUEST_METHOD)) {
            response.putHeader(HttpHeaders.ACCESS_CONTROL_ALLOW_METHODS, "GET, HEAD, POST, PUT, DELETE")
                    .putHeader(
                            HttpHeaders.ACCESS_CONTROL_ALLOW_HEADERS,
                            "Authorization, Content-Type, " + Call.KEY_HEADER + ", Last-Event-ID")
                    .putHeader(HttpHeaders.ACCESS_CONTROL_MAX_AGE, "3600")
                    .setStatusCode(204)
                    .end();
        } else {
            response.putHeader(HttpHeaders.ACCESS_CONTROL_EXPOSE_HEADERS, "Retry-After, " + Page.NEXT_HEADER);
            http.next();
        }
    }

    boolean allows(String origin) {
        return origins.contains(ANY) || origins.contains(origin.toLowerCase(Locale.ROOT));
    }

    private static String asBrowsersWriteIt(String setting) {
        String typed = setting.strip().toLowerCase(Locale.ROOT);
        if (typed.equals(ANY)) {
            return ANY;
        }
        Matcher origin = ORIGIN.matcher(typed);
        if (!origin.matches()) {
            throw new IllegalArgumentException("ALFONSO_CORS_ORIGINS: \"" + setting.strip()
                    + "\" is not an origin such as https://play.example, with a scheme and with no path or wildcard");
        }
        String port = origin.group(3);
        boolean usual = port == null || port.equals(USUAL_PORTS.get(origin.group(1)));
        return origin.group(1) + "://" + IDN.toASCII(origin.group(2)) + (usual ? "" : port);
    }
}
