package alfonso.bench.load;

import alfonso.client.ApiRequest;
import alfonso.client.ApiResponse;
import io.vertx.core.Context;
import io.vertx.core.Future;
import io.vertx.core.Promise;
import io.vertx.core.Vertx;
import io.vertx.core.VertxOptions;
import io.vertx.core.http.HttpClient;
import io.vertx.core.http.HttpClientOptions;
import io.vertx.core.http.HttpClientResponse;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpResponseExpectation;
import io.vertx.core.http.PoolOptions;
import io.vertx.core.http.RequestOptions;
import io.vertx.core.parsetools.RecordParser;
import java.net.URI;
import java.net.http.HttpHeaders;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletionException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * Sends the client's requests to one gateway, many at once, from a single thread. The load shares its cores with what it measures, so it
 * must cost little. Calls and timers are for that thread only.
 */
public final class AsyncApi implements AutoCloseable {

    private static final int MOST_CONNECTIONS = 4000;

    private static final Duration RETRY_AFTER = Duration.ofSeconds(1);
    private static final int MOST_ATTEMPTS = 30;

    private final Vertx vertx = Vertx.vertx(new VertxOptions().setEventLoopPoolSize(1));
    private final Context context = vertx.getOrCreateContext();
    private final HttpClient http;

    private final AtomicLong retries = new AtomicLong();

    public AsyncApi(URI gateway) {
        http = vertx.createHttpClient(
                new HttpClientOptions().setDefaultHost(gateway.getHost()).setDefaultPort(gateway.getPort()),
                new PoolOptions().setHttp1MaxSize(MOST_CONNECTIONS));
    }

    /** Begins {@code work} on the client's thread, and waits for its outcome. */
    public <T> T await(Supplier<Future<T>> work) {
        Promise<T> outcome = Promise.promise();
        context.runOnContext(
                nothing -> Future.succeededFuture().compose(ready -> work.get()).onComplete(outcome));
        try {
            return outcome.future().toCompletionStage().toCompletableFuture().join();
        } catch (CompletionException failure) {
            throw failure.getCause() instanceof RuntimeException cause ? cause : failure;
        }
    }

    /** Repeats the request, key and all, until it has a final answer. A refusal fails. */
    public <T> Future<T> send(String token, ApiRequest request, Class<T> form) {
        return send(token, request, 1).map(response -> response.as(form));
    }

    /** One try. A refusal is a response like any other. */
    public Future<ApiResponse> sendOnce(String token, ApiRequest request) {
        RequestOptions options = new RequestOptions()
                .setMethod(HttpMethod.valueOf(request.method()))
                .setURI(request.path())
                .putHeader("Authorization", "Bearer " + token);
        request.headers().forEach(options::putHeader);
        return http.request(options)
                .compose(open -> open.send(request.body())
                        .compose(response -> response.body()
                                .map(body -> new ApiResponse(
                                        request, response.statusCode(), headersOf(response), body.toString()))));
    }

    /** Succeeds once the stream is open. {@code reader} gets its messages, each whole. */
    public Future<Void> follow(String token, String path, Consumer<String> reader) {
        return http.request(new RequestOptions().setURI(path).putHeader("Authorization", "Bearer " + token))
                .compose(open -> open.send()
                        .expecting(HttpResponseExpectation.SC_OK)
                        .onSuccess(response -> response.exceptionHandler(closed -> {})
                                .handler(RecordParser.newDelimited(
                                        "\n\n", message -> reader.accept(message.toString())))))
                .mapEmpty();
    }

    public Future<Void> after(Duration delay) {
        return Future.future(due -> vertx.setTimer(Math.max(1, delay.toMillis()), id -> due.complete()));
    }

    /** How many calls have been shed or left unanswered, and so sent again, since this was last asked. */
    public long takeRetries() {
        return retries.getAndSet(0);
    }

    @Override
    public void close() {
        vertx.close().toCompletionStage().toCompletableFuture().join();
    }

    private Future<ApiResponse> send(String token, ApiRequest request, int attempt) {
        return sendOnce(token, request).compose(response -> {
            if (!response.invitesRetry() || attempt == MOST_ATTEMPTS) {
                return Future.succeededFuture(response);
            }
            retries.incrementAndGet();
            return after(RETRY_AFTER).compose(due -> send(token, request, attempt + 1));
        });
    }

    /** Only the one that tells a problem from an answer. */
    private static HttpHeaders headersOf(HttpClientResponse response) {
        String type = Objects.requireNonNullElse(response.getHeader("Content-Type"), "");
        return HttpHeaders.of(Map.of("Content-Type", List.of(type)), (name, value) -> true);
    }
}
