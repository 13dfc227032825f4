package alfonso.platform.store;

import alfonso.messages.problems.ProblemCode;
import alfonso.platform.config.ServiceToken;
import alfonso.platform.web.Answer;
import jakarta.ws.rs.container.ContainerRequestContext;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.Response;
import java.util.Optional;
import org.jboss.resteasy.reactive.server.ServerRequestFilter;

/** An inner service believes what the gateway says about a caller, so it answers nobody else. */
public class ServiceTokenFilter {

    private final ServiceToken token;

    ServiceTokenFilter(ServiceToken token) {
        this.token = token;
    }

    @ServerRequestFilter(preMatching = true)
    public Optional<Response> check(ContainerRequestContext request) {
        return token.authorizes(request.getHeaderString(HttpHeaders.AUTHORIZATION))
                ? Optional.empty()
                : Optional.of(Answer.of(ProblemCode.UNAUTHENTICATED.because("this service answers only the gateway"))
                        .toResponse());
    }
}
