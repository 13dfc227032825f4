package alfonso.system.api;

import static org.assertj.core.api.Assertions.assertThat;

import alfonso.client.ApiRequest;
import alfonso.client.ApiResponse;
import alfonso.system.fixtures.SharedStack;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpHeaders;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Flow;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A client of server-sent events. Closing it cuts the connection, and drops what was not yet read. */
final class EventStream implements AutoCloseable {
    static final String HEARTBEAT = ": heartbeat";

    private static final long TIMEOUT_SECONDS = 60;
    private static final HttpClient HTTP = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .proxy(HttpClient.Builder.NO_PROXY)
            .build();

    /** A field that the message lacks is null. A heartbeat has {@link #HEARTBEAT} as its event. */
    record Message(String id, String event, String data) {
        boolean is(String name) {
            return name.equals(event);
        }
    }

    private final ApiRequest call;
    private final CompletableFuture<HttpResponse.ResponseInfo> head = new CompletableFuture<>();
    private final CompletableFuture<Flow.Subscription> connection = new CompletableFuture<>();
    private final CompletableFuture<?> exchange;
    /** An empty one marks the end. */
    private final BlockingQueue<Optional<String>> lines = new LinkedBlockingQueue<>();

    private EventStream(URI gateway, ApiRequest call) {
        this.call = call;
        var request = HttpRequest.newBuilder(gateway.resolve(call.path())).header("Accept", "text/event-stream");
        call.headers().forEach(request::header);
        exchange = HTTP.sendAsync(request.build(), info -> {
            head.complete(info);
            return HttpResponse.BodySubscribers.fromLineSubscriber(new Listener());
        });
        exchange.whenComplete((response, failure) -> {
            if (failure != null) {
                head.completeExceptionally(failure);
            }
            lines.add(Optional.empty());
        });
    }

    static EventStream open(ApiRequest call) {
        return open(SharedStack.get().addresses().gateways().get(0), call);
    }

    /** Returns once the head of the answer has come. */
    static EventStream open(URI gateway, ApiRequest call) {
        var stream = new EventStream(gateway, call);
        stream.head.orTimeout(TIMEOUT_SECONDS, TimeUnit.SECONDS).join();
        return stream;
    }

    /** The whole answer of a stream that is refused, or that ends by itself. */
    static ApiResponse whole(URI gateway, ApiRequest call) {
        try (EventStream stream = open(gateway, call)) {
            return stream.toEnd();
        }
    }

    int status() {
        return head.join().statusCode();
    }

    HttpHeaders headers() {
        return head.join().headers();
    }

    /** Empty once the gateway has ended the stream. */
    Optional<Message> next() {
        Map<String, String> fields = new HashMap<>();
        for (Optional<String> line = nextLine(); line.isPresent(); line = nextLine()) {
            if (line.get().isEmpty()) {
                return Optional.of(
                        new Message(fields.get("id"), fields.getOrDefault("event", HEARTBEAT), fields.get("data")));
            }
            String[] field = line.get().split(": ", 2);
            fields.put(field[0], field[1]);
        }
        return Optional.empty();
    }

    /** The messages up to the next of this name, which is the last. */
    List<Message> until(String event) {
        Instant deadline = Instant.now().plusSeconds(TIMEOUT_SECONDS);
        List<Message> messages = new ArrayList<>();
        do {
            assertThat(Instant.now()).as("%s after %s", event, messages).isBefore(deadline);
            messages.add(next().orElseThrow(() -> new AssertionError("no " + event + " after " + messages)));
        } while (!messages.get(messages.size() - 1).is(event));
        return messages;
    }

    ApiResponse toEnd() {
        String body = Stream.generate(this::nextLine)
                .takeWhile(Optional::isPresent)
                .map(Optional::get)
                .collect(Collectors.joining("\n"));
        return new ApiResponse(call, status(), headers(), body);
    }

    @Override
    public void close() {
        connection.thenAccept(Flow.Subscription::cancel);
    }

    private Optional<String> nextLine() {
        try {
            Optional<String> line = lines.poll(TIMEOUT_SECONDS, TimeUnit.SECONDS);
            assertThat(line).as("a line from %s", call).isNotNull();
            if (line.isEmpty()) {
                // Throws if the connection broke, rather than ended.
                exchange.join();
            }
            return line;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(e);
        }
    }

    private final class Listener implements Flow.Subscriber<String> {
        @Override
        public void onSubscribe(Flow.Subscription subscription) {
            connection.complete(subscription);
            subscription.request(Long.MAX_VALUE);
        }

        @Override
        public void onNext(String line) {
            lines.add(Optional.of(line));
        }

        @Override
        public void onError(Throwable failure) {}

        @Override
        public void onComplete() {}
    }
}
