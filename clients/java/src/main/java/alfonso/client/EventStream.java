package alfonso.client;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.http.HttpClient;
import java.net.http.HttpHeaders;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Flow;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One connection of server-sent events. Closing it cuts the connection. {@link ResumingStream} outlasts one. */
public final class EventStream implements AutoCloseable {

    /** The event of a message that is only a comment. */
    public static final String HEARTBEAT = ": heartbeat";

    public record Message(@Nullable String id, String event, String data) {

        public boolean is(String name) {
            return name.equals(event);
        }

        public <T> T as(Class<T> type) {
            return ClientJson.read(data, type);
        }
    }

    private final ApiRequest call;
    private final Duration silence;
    private final CompletableFuture<HttpResponse.ResponseInfo> head = new CompletableFuture<>();
    private final CompletableFuture<?> exchange;

    /** An empty one marks the end. */
    private final BlockingQueue<Optional<String>> lines = new LinkedBlockingQueue<>();

    /** Returns once the head of the answer has come. Like any read, it throws {@link UncheckedIOException} after {@code silence}. */
    @SuppressWarnings("FutureReturnValueIgnored") // A read finds the failure.
    EventStream(HttpClient http, HttpRequest request, ApiRequest call, Duration silence) {
        this.call = call;
        this.silence = silence;
        exchange = http.sendAsync(request, info -> {
            head.complete(info);
            return HttpResponse.BodySubscribers.fromLineSubscriber(new Listener());
        });
        exchange.whenComplete((response, failure) -> {
            if (failure != null) {
                head.completeExceptionally(failure);
            }
            lines.add(Optional.empty());
        });
        await(head.orTimeout(silence.toMillis(), TimeUnit.MILLISECONDS));
    }

    public int status() {
        return head.join().statusCode();
    }

    public HttpHeaders headers() {
        return head.join().headers();
    }

    /** Empty once the gateway has ended the stream. */
    public Optional<Message> next() {
        Map<String, String> fields = new HashMap<>();
        for (Optional<String> line = nextLine(); line.isPresent(); line = nextLine()) {
            if (line.get().isEmpty()) {
                return Optional.of(new Message(
                        fields.get("id"), fields.getOrDefault("event", HEARTBEAT), fields.getOrDefault("data", "")));
            }
            String[] field = line.get().split(": ", 2);
            fields.put(field[0], field[field.length - 1]);
        }
        return Optional.empty();
    }

    /** The rest of a stream that is refused, or that ends by itself. */
    public ApiResponse toEnd() {
        String body = Stream.generate(this::nextLine)
                .takeWhile(Optional::isPresent)
                .map(Optional::orElseThrow)
                .collect(Collectors.joining("\n"));
        return new ApiResponse(call, status(), headers(), body);
    }

    @Override
    public void close() {
        exchange.cancel(true);
    }

    private Optional<String> nextLine() {
        try {
            Optional<String> line = lines.poll(silence.toMillis(), TimeUnit.MILLISECONDS);
            if (line == null) {
                throw broken(new IOException("it has been silent for " + silence.toSeconds() + " s"));
            }
            if (line.isEmpty()) {
                await(exchange);
            }
            return line;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(call + " was interrupted", e);
        }
    }

    private void await(CompletableFuture<?> step) {
        try {
            step.join();
        } catch (CompletionException failure) {
            throw broken(new IOException(failure.getCause()));
        }
    }

    private UncheckedIOException broken(IOException cause) {
        close();
        return new UncheckedIOException(call + " broke off: " + cause.getMessage(), cause);
    }

    private final class Listener implements Flow.Subscriber<String> {

        @Override
        public void onSubscribe(Flow.Subscription subscription) {
            subscription.request(Long.MAX_VALUE);
        }

        @Override
        public void onNext(String line) {
            lines.add(Optional.of(line));
        }

        /** The exchange fails too. */
        @Override
        public void onError(Throwable failure) {}

        @Override
        public void onComplete() {}
    }
}
