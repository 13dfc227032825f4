package alfonso.client;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicInteger;

/** Sends calls to the gateways of one installation, each in turn. It can be shared between threads. */
public final class Transport {
    /** Longer than the 10 s after which the gateway itself gives up. */
    private static final Duration CALL_TIMEOUT = Duration.ofSeconds(20);

    private static final long FIRST_PAUSE_MILLIS = 50;
    private static final long LONGEST_PAUSE_MILLIS = 2_000;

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
        long deadline = System.nanoTime() + retryFor.toNanos();
        for (long pause = FIRST_PAUSE_MILLIS; ; pause = Math.min(2 * pause, LONGEST_PAUSE_MILLIS)) {
            boolean lastTry = System.nanoTime() - deadline >= 0;
            // Jitter keeps clients that failed together from coming back together.
            Duration delay = Duration.ofMillis(ThreadLocalRandom.current().nextLong(pause / 2, pause));
            try {
                ApiResponse answer = sendOnce(call);
                if (lastTry || !answer.invitesRetry()) {
                    return answer;
                }
                delay = delay.plus(answer.retryAfter().orElse(Duration.ZERO));
            } catch (UncheckedIOException noAnswer) {
                if (lastTry) {
                    throw noAnswer;
                }
            }
            Pause.of(delay);
        }
    }

    public ApiResponse sendOnce(ApiRequest call) {
        URI gateway = gateways.get(Math.floorMod(sent.getAndIncrement(), gateways.size()));
        var body = call.body().isEmpty()
                ? HttpRequest.BodyPublishers.noBody()
                : HttpRequest.BodyPublishers.ofString(call.body());
        var request = HttpRequest.newBuilder(gateway.resolve(call.path()))
                .method(call.method(), body)
                .timeout(tryTimeout);
        call.headers().forEach(request::header);
        try {
            var response = http.send(request.build(), HttpResponse.BodyHandlers.ofString());
            return new ApiResponse(call, response.statusCode(), response.headers(), response.body());
        } catch (IOException e) {
            throw new UncheckedIOException(call + " got no answer from " + gateway + ": " + e, e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(call + " was interrupted", e);
        }
    }
}
