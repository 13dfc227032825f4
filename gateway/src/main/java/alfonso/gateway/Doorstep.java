package alfonso.gateway;

import alfonso.gateway.access.Admission;
import alfonso.messages.ProblemCode;
import alfonso.platform.web.Answer;
import alfonso.platform.web.Page;
import io.quarkus.vertx.http.runtime.RouteConstants;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import io.vertx.ext.web.handler.CorsHandler;
import io.vertx.ext.web.impl.RoutingContextInternal;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/** What happens to a request before it has a route. Quarkus has a body limit too, but refuses with no problem document. */
@Singleton
final class Doorstep {

    private static final long MAX_BODY_BYTES = 64 * 1024;
    private static final Answer TOO_LARGE = Answer.of(ProblemCode.TOO_LARGE.because("the body is larger than 64 KiB"));

    private static final Answer FULL = Answer.of(Admission.FULL);

    private final Admission admission;
    private final List<String> corsOrigins;

    Doorstep(Admission admission, @ConfigProperty(name = "alfonso.cors-origins") Optional<List<String>> corsOrigins) {
        this.admission = admission;
        // An origin that was copied from an address bar ends in a slash.
        this.corsOrigins = corsOrigins.orElse(List.of()).stream()
                .map(origin -> origin.strip().replaceFirst("/$", ""))
                .toList();
    }

    void guard(@Observes Router router) {
        int first = RouteConstants.ROUTE_ORDER_UPLOAD_LIMIT - 3;
        if (!corsOrigins.isEmpty()) {
            CorsHandler cors = cors();
            // Any other origin is answered as if CORS were off, and its browser withholds the answer. The handler would
            // refuse it, and with it the gateway's own pages, on which a browser names the origin too.
            router.route().order(first).handler(http -> {
                String origin = http.request().getHeader(HttpHeaders.ORIGIN);
                if (origin != null && (corsOrigins.contains(origin) || corsOrigins.contains("*"))) {
                    cors.handle(http);
                } else {
                    http.next();
                }
            });
        }
        router.route().order(first + 1).handler(this::shedIfFull);
        router.route().order(first + 2).handler(Doorstep::limitBody);
    }

    private CorsHandler cors() {
        return CorsHandler.create()
                .addOrigins(corsOrigins)
                .allowedMethods(Set.of(HttpMethod.GET, HttpMethod.POST, HttpMethod.PUT, HttpMethod.DELETE))
                .allowedHeaders(Set.of("Authorization", "Content-Type", Call.KEY_HEADER, "Last-Event-ID"))
                .exposedHeaders(Set.of("Retry-After", Page.NEXT_HEADER))
                .maxAgeSeconds(3600);
    }

    /** Under overload most calls are refused, so a refusal must cost far less than routing and authenticating one. */
    private void shedIfFull(RoutingContext http) {
        String path = http.request().path();
        if (admission.isFull() && path.startsWith("/v1/") && !path.endsWith("/stream")) {
            refuse(http, FULL);
        } else {
            http.next();
        }
    }

    private static void limitBody(RoutingContext http) {
        HttpServerRequest request = http.request();
        String length = request.getHeader(HttpHeaders.CONTENT_LENGTH);
        if (length != null && Long.parseLong(length) > MAX_BODY_BYTES) {
            refuse(http, TOO_LARGE);
        } else if (length == null && mayHaveBody(request)) {
            collectBody(http);
        } else {
            http.next();
        }
    }

    private static boolean mayHaveBody(HttpServerRequest request) {
        return !request.isEnded() && !request.method().equals(HttpMethod.GET);
    }

    /** A body of unstated length is measured as it comes. */
    private static void collectBody(RoutingContext http) {
        Buffer body = Buffer.buffer();
        http.request()
                .handler(chunk -> {
                    if (body.appendBuffer(chunk).length() > MAX_BODY_BYTES) {
                        refuse(http, TOO_LARGE);
                    }
                })
                .endHandler(end -> {
                    ((RoutingContextInternal) http).setBody(body);
                    http.next();
                })
                .resume();
    }

    /** The rest is dropped as it comes: hanging up on a client that is still sending would lose it the answer. */
    private static void refuse(RoutingContext http, Answer answer) {
        if (!http.request().isEnded()) {
            http.request().handler(null).endHandler(null).resume();
        }
        answer.headers().forEach(http.response()::putHeader);
        http.response().setStatusCode(answer.status()).end(answer.body());
    }
}
