package alfonso.gateway;

import alfonso.gateway.auth.StaffKeys;
import alfonso.gateway.limits.BodyReader;
import alfonso.gateway.limits.EarlyRefusal;
import alfonso.gateway.limits.LoadShedder;
import alfonso.gateway.limits.RecentRefusals;
import alfonso.messages.problems.ProblemCode;
import alfonso.platform.web.Answer;
import io.quarkus.vertx.http.runtime.RouteConstants;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.Optional;

/** What happens to a request before it has a route. Quarkus checks some of this too, but refuses with no problem document. */
@Singleton
final class PreRoutingFilter {

    private static final Answer FULL = Answer.of(LoadShedder.FULL);

    private final LoadShedder shedder;
    private final StaffKeys staffKeys;
    private final RecentRefusals refusals;
    private final Cors cors;
    private final BodyReader bodyReader;

    PreRoutingFilter(
            LoadShedder shedder, StaffKeys staffKeys, RecentRefusals refusals, Cors cors, BodyReader bodyReader) {
        this.shedder = shedder;
        this.staffKeys = staffKeys;
        this.refusals = refusals;
        this.cors = cors;
        this.bodyReader = bodyReader;
    }

    void guard(@Observes Router router) {
        int first = RouteConstants.ROUTE_ORDER_UPLOAD_LIMIT - 4;
        router.route().order(first).handler(cors::handle);
        router.route().order(first + 1).handler(this::shedIfFull);
        router.route().order(first + 2).handler(PreRoutingFilter::checkAddress);
        router.route().order(first + 3).handler(bodyReader::read);
        // Quarkus matches some paths ahead of these, and gives up on one that it cannot decode.
        router.errorHandler(
                400,
                http -> EarlyRefusal.send(http, invalid(faultOf(http.request()).orElse("the request is malformed"))));
    }

    /** Under overload most calls are refused, so a refusal must cost far less than routing and authenticating one. */
    private void shedIfFull(RoutingContext http) {
        String path = http.request().path();
        if (shedder.isFull()
                && path.startsWith("/v1/")
                && !path.endsWith("/stream")
                && staffKeys
                        .holder(http.request().getHeader(HttpHeaders.AUTHORIZATION))
                        .isEmpty()) {
            refusals.note();
            EarlyRefusal.send(http, FULL);
        } else {
            http.next();
        }
    }

    private static void checkAddress(RoutingContext http) {
        faultOf(http.request()).ifPresentOrElse(fault -> EarlyRefusal.send(http, invalid(fault)), http::next);
    }

    private static Optional<String> faultOf(HttpServerRequest request) {
        String path;
        try {
            path = new URI(request.uri()).getRawPath();
        } catch (URISyntaxException e) {
            return Optional.of("the URL is malformed at index " + e.getIndex() + ": " + e.getReason());
        }
        // JAX-RS would pass over what follows a semicolon in a path, as it would over an unknown parameter.
        return path != null && path.startsWith("/v1/") && path.contains(";")
                ? Optional.of("the path has a semicolon; parameters belong in the query")
                : Optional.empty();
    }

    private static Answer invalid(String detail) {
        return Answer.of(ProblemCode.INVALID_REQUEST.because(detail));
    }
}
