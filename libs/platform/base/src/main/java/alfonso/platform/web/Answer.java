package alfonso.platform.web;

import alfonso.messages.json.Json;
import alfonso.messages.problems.Problem;
import alfonso.messages.problems.ProblemCode;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.databind.JsonNode;
import io.netty.handler.codec.http.HttpResponseStatus;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.Response;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A status and a JSON body, in the form in which they can be stored and given again. */
public record Answer(int status, String body) {

    private record ProblemDocument(
            String type,
            String title,
            int status,
            ProblemCode code,
            String detail,
            @JsonUnwrapped Problem.@Nullable Amounts amounts) {}

    public static Answer ok(Object body) {
        return new Answer(200, Json.write(body));
    }

    public static Answer created(Object body) {
        return new Answer(201, Json.write(body));
    }

    /** The problem as RFC 9457 has it. */
    public static Answer of(Problem problem) {
        int status = problem.code().status();
        String title = HttpResponseStatus.valueOf(status).reasonPhrase();
        return new Answer(
                status,
                Json.write(new ProblemDocument(
                        "about:blank", title, status, problem.code(), problem.detail(), problem.amounts())));
    }

    /** The inverse of {@link #of}. */
    public Problem problem() {
        Problem problem = Json.read(body, Problem.class);
        return Json.read(body, JsonNode.class).has("amount")
                ? new Problem(problem.code(), problem.detail(), Json.read(body, Problem.Amounts.class))
                : problem;
    }

    public boolean succeeded() {
        return status < 400;
    }

    public Map<String, String> headers() {
        String type = succeeded() ? "application/json" : "application/problem+json";
        return switch (status) {
            case 401 -> Map.of(HttpHeaders.CONTENT_TYPE, type, HttpHeaders.WWW_AUTHENTICATE, "Bearer");
            case 429, 503 -> Map.of(HttpHeaders.CONTENT_TYPE, type, HttpHeaders.RETRY_AFTER, "1");
            default -> Map.of(HttpHeaders.CONTENT_TYPE, type);
        };
    }

    public Response toResponse() {
        Response.ResponseBuilder response = Response.status(status).entity(body);
        headers().forEach(response::header);
        return response.build();
    }
}
