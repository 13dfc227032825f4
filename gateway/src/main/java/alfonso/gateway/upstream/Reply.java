package alfonso.gateway.upstream;

import alfonso.messages.json.Json;
import alfonso.messages.problems.Problem;
import alfonso.platform.web.Page;
import io.vertx.core.MultiMap;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.Response;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What an inner service has answered. */
public record Reply(int status, MultiMap headers, String body) {
    private static final List<String> PASSED_ON =
            List.of(HttpHeaders.CONTENT_TYPE, HttpHeaders.RETRY_AFTER, Page.NEXT_HEADER);

    public String contentType() {
        return headers.get(HttpHeaders.CONTENT_TYPE);
    }

    /** Present if this is only a part of the answer. */
    public @Nullable String rest() {
        return headers.get(Page.REST_HEADER);
    }

    public Problem problem() {
        return Json.read(body, Problem.class);
    }

    public Response toResponse() {
        Response.ResponseBuilder response = Response.status(status).entity(body.isEmpty() ? null : body);
        PASSED_ON.forEach(name -> response.header(name, headers.get(name)));
        return response.build();
    }
}
