package alfonso.platform.web;

import alfonso.messages.json.Json;
import alfonso.messages.problems.Problem;
import alfonso.messages.problems.ProblemCode;
import alfonso.messages.problems.ProblemException;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.vertx.core.http.HttpServerRequest;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import jakarta.ws.rs.WebApplicationException;
import jakarta.ws.rs.core.Response;
import org.jboss.logging.Logger;
import org.jboss.resteasy.reactive.server.ServerExceptionMapper;

/** Whatever goes wrong in a call leaves as a problem document. */
public class ProblemMappers {

    private static final Logger LOG = Logger.getLogger(ProblemMappers.class);

    @Produces
    @Singleton
    ObjectMapper json() {
        return Json.MAPPER;
    }

    @ServerExceptionMapper
    public Response refused(ProblemException refusal) {
        return Answer.of(refusal.problem()).toResponse();
    }

    @ServerExceptionMapper
    public Response paused(CatchingUp pause) {
        return Answer.of(ProblemCode.UNAVAILABLE.because(pause.getMessage() + "; retry with the same key"))
                .toResponse();
    }

    @ServerExceptionMapper
    public Response unrouted(WebApplicationException failure, HttpServerRequest request) {
        Problem problem = switch (failure.getResponse().getStatus()) {
            case 404 -> Problem.notFound("route", request.path());
            case 405 -> ProblemCode.METHOD_NOT_ALLOWED.because(request.path() + " takes no " + request.method());
            default -> ProblemCode.INVALID_REQUEST.because(String.valueOf(failure.getMessage()));
        };
        return Answer.of(problem).toResponse();
    }

    @ServerExceptionMapper
    public Response failed(RuntimeException failure, HttpServerRequest request) {
        if (Outage.explains(failure)) {
            LOG.warnf("A call met an outage: %s", Outage.describe(failure));
            // It may have struck between the commit and its acknowledgement, so only a retry with a key tells.
            return Answer.of(ProblemCode.UNAVAILABLE.because("the database is not answering; retry with the same key"))
                    .toResponse();
        }
        LOG.errorf(failure, "A call failed: %s %s", request.method(), request.path());
        return Answer.of(ProblemCode.INTERNAL_ERROR.because("the call failed; the cause is in the service's log"))
                .toResponse();
    }
}
