package alfonso.bench.load;

import alfonso.gamelog.json.LogJson;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.vertx.core.Context;
import io.vertx.core.Future;
import io.vertx.core.Promise;
import io.vertx.core.Vertx;
import io.vertx.core.VertxOptions;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpClient;
import io.vertx.core.http.HttpClientOptions;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.PoolOptions;
import io.vertx.core.http.RequestOptions;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.time.Duration;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletionException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;

/**
 * Calls to one gateway, many at once, from a single thread. The load shares its cores with what it measures, so it
 * must cost little. Calls and timers are for that thread only.
 */
public final class AsyncApi implements AutoCloseable {
    private static final ObjectMapper JSON =
            new ObjectMapper().disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);
    private static final int MOST_CONNECTIONS = 4000;
    private static final Set<Integer> TRY_AGAIN = Set.of(429, 503, 504);
    private static final Duration RETRY_AFTER = Duration.ofSeconds(1);
    private static final int MOST_ATTEMPTS = 30;

    public record Reply(int status, Buffer body) {
        <T> T as(Class<T> form) {
            return read(body, form);
        }

        boolean invitesRetry() {
            return TRY_AGAIN.contains(status)
                    || (status == 409 && body.toString().contains("request-in-flight"));
        }
    }

    private final Vertx vertx = Vertx.vertx(new VertxOptions().setEventLoopPoolSize(1));
    private final Context context = vertx.getOrCreateContext();
    private final HttpClient http;
    private final String keyPrefix = UUID.randomUUID() + "-";
    private final AtomicLong retries = new AtomicLong();
    private long posts;

    public AsyncApi(URI gateway) {
        http = vertx.createHttpClient(
                new HttpClientOptions().setDefaultHost(gateway.getHost()).setDefaultPort(gateway.getPort()),
                new PoolOptions().setHttp1MaxSize(MOST_CONNECTIONS));
    }

    /** Begins {@code work} on the line's thread, and waits for its outcome. */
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

    public <T> Future<T> get(String token, String path, Class<T> form) {
        return call(request(HttpMethod.GET, token, path), "", form, 1);
    }

    public <T> Future<T> put(String token, String path, Object body, Class<T> form) {
        return call(request(HttpMethod.PUT, token, path), LogJson.write(body), form, 1);
    }

    /** Each has an idempotency key of its own, as a careful client's would. */
    public <T> Future<T> post(String token, String path, Object body, Class<T> form) {
        RequestOptions request =
                request(HttpMethod.POST, token, path).putHeader("Idempotency-Key", keyPrefix + ++posts);
        return call(request, LogJson.write(body), form, 1);
    }

    /** One try, under the caller's own key. A refusal is a reply like any other. */
    public Future<Reply> postOnce(String token, String path, String key, Object body) {
        return send(request(HttpMethod.POST, token, path).putHeader("Idempotency-Key", key), LogJson.write(body));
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

    private static RequestOptions request(HttpMethod method, String token, String path) {
        return new RequestOptions().setMethod(method).setURI(path).putHeader("Authorization", "Bearer " + token);
    }

    private Future<Reply> send(RequestOptions request, String body) {
        return http.request(request)
                .compose(open -> open.send(body)
                        .compose(response -> response.body().map(bytes -> new Reply(response.statusCode(), bytes))));
    }

    private <T> Future<T> call(RequestOptions request, String body, Class<T> form, int attempt) {
        return send(request, body).compose(reply -> {
            if (reply.status() < 300) {
                return Future.succeededFuture(read(reply.body(), form));
            }
            if (!reply.invitesRetry() || attempt == MOST_ATTEMPTS) {
                throw new IllegalStateException("%s %s answered %d %s"
                        .formatted(request.getMethod(), request.getURI(), reply.status(), reply.body()));
            }
            retries.incrementAndGet();
            return after(RETRY_AFTER).compose(due -> call(request, body, form, attempt + 1));
        });
    }

    private static <T> T read(Buffer body, Class<T> form) {
        try {
            return JSON.readValue(body.getBytes(), form);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
