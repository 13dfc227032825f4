package alfonso.client;

import java.net.http.HttpHeaders;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;

/** What a call came back with. */
public record ApiResponse(ApiRequest call, int status, HttpHeaders headers, String body) {

    /** What a client acts on in an RFC 9457 problem. */
    public record Problem(String code, String detail) {}

    public boolean succeeded() {
        return status / 100 == 2;
    }

    /** @throws Refused unless the call succeeded */
    public ApiResponse orThrow() {
        if (!succeeded()) {
            throw new RefusedException(this);
        }
        return this;
    }

    public <T> T as(Class<T> type) {
        return ClientJson.read(orThrow().body, type);
    }

    public <T> ResultPage<T> asPageOf(Class<T> type) {
        return ClientJson.readPage(orThrow().body, type);
    }

    public Optional<Problem> problem() {
        return headers.firstValue("Content-Type")
                .filter(type -> type.startsWith("application/problem+json"))
                .map(type -> ClientJson.read(body, Problem.class));
    }

    /** The problem's code, or the empty string. */
    public String code() {
        return problem().map(Problem::code).orElse("");
    }

    /** Whether the call has no final answer yet. */
    public boolean invitesRetry() {
        return Set.of(429, 502, 503, 504).contains(status) || code().equals("request-in-flight");
    }

    public Optional<Duration> retryAfter() {
        return headers.firstValueAsLong("Retry-After").stream()
                .mapToObj(Duration::ofSeconds)
                .findFirst();
    }

    @Override
    public String toString() {
        return call + " answered " + status + (succeeded() ? "" : " " + body);
    }
}
