package alfonso.client;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;

/** Sends calls to the gateways of one installation, each in turn. It can be shared between threads. */
public final class Transport {
    /** Longer than the 10 s after which the gateway itself gives up. */
    private static final Duration CALL_TIMEOUT = Duration.ofSeconds(20);

    private final HttpClient http = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .proxy(HttpClient.Builder.NO_PROXY)
            .build();
    private final AtomicInteger sent = new AtomicInteger();
    private final List<URI> gateways;
    private final Duration retryFor;
    private final Duration tryTimeout;

    public Transport(List<URI> gateways) {
        this(gateways, Duration.ofSeconds(90));
    }

    /** @param retryFor for how long one call is retried */
    public Transport(List<URI> gateways, Duration retryFor) {
        this(gateways, retryFor, CALL_TIMEOUT);
    }

    /** @param tryTimeout for how long each try waits for its answer */
    public Transport(List<URI> gateways, Duration retryFor, Duration tryTimeout) {
        this.tryTimeout = tryTimeout;
        this.gateways = List.copyOf(gateways);
        this.retryFor = retryFor;
    }

    /** Repeats the call, key and all, until it has a final answer or its time is up. */
    public ApiResponse send(ApiRequest call) {
        for (Backoff backoff = backoff(); ; ) {
            boolean lastTry = backoff.isOver();
            Duration retryAfter = Duration.ZERO;
            try {
                ApiResponse answer = sendOnce(call);
                if (lastTry || !answer.invitesRetry()) {
                    return answer;
                }
                retryAfter = answer.retryAfter().orElse(Duration.ZERO);
            } catch (UncheckedIOException noAnswer) {
                if (lastTry) {
                    throw noAnswer;
                }
            }
            backoff.pause(retryAfter);
        }
    }

    /** One connection, which fails once it has been silent for so long. */
    public EventStream open(ApiRequest call, Duration silence) {
        return new EventStream(
                http, request(call.withHeader("Accept", "text/event-stream")).build(), call, silence);
    }

    public ApiResponse sendOnce(ApiRequest call) {
        HttpRequest request = request(call).timeout(tryTimeout).build();
        try {
            var response = http.send(request, HttpResponse.BodyHandlers.ofString());
            return new ApiResponse(call, response.statusCode(), response.headers(), response.body());
        } catch (IOException e) {
            throw new UncheckedIOException(
                    call + " got no answer from " + request.uri().getAuthority() + ": " + e, e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(call + " was interrupted", e);
        }
    }

    Backoff backoff() {
        return new Backoff(retryFor);
    }

    /** A gateway's address may have a proxy's path. */
    private HttpRequest.Builder request(ApiRequest call) {
        URI gateway = gateways.get(Math.floorMod(sent.getAndIncrement(), gateways.size()));
        var body = call.body().isEmpty()
                ? HttpRequest.BodyPublishers.noBody()
                : HttpRequest.BodyPublishers.ofString(call.body());
        var request = HttpRequest.newBuilder(URI.create(gateway.toString().replaceFirst("/$", "") + call.path()))
                .method(call.method(), body);
        call.headers().forEach(request::header);
        return request;
    }
}
