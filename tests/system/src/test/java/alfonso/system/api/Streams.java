package alfonso.system.api;

import static org.assertj.core.api.Assertions.assertThat;

import alfonso.client.ApiRequest;
import alfonso.client.ApiResponse;
import alfonso.client.EventStream;
import alfonso.client.EventStream.Message;
import alfonso.client.Transport;
import alfonso.system.fixtures.SharedStack;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Single connections of server-sent events, which a test cuts and resumes itself. */
final class Streams {

    private static final Duration TIMEOUT = Duration.ofSeconds(60);
    private static final Map<URI, Transport> TRANSPORTS = new ConcurrentHashMap<>();

    private Streams() {}

    static EventStream open(ApiRequest call) {
        return open(SharedStack.get().addresses().gateways().get(0), call);
    }

    static EventStream open(URI gateway, ApiRequest call) {
        return TRANSPORTS
                .computeIfAbsent(gateway, url -> new Transport(List.of(url)))
                .open(call, TIMEOUT);
    }

    /** The whole answer of a stream that is refused, or that ends by itself. */
    static ApiResponse whole(URI gateway, ApiRequest call) {
        try (EventStream stream = open(gateway, call)) {
            return stream.toEnd();
        }
    }

    /** The messages up to the next of this name, which is the last. */
    static List<Message> until(EventStream stream, String event) {
        Instant deadline = Instant.now().plus(TIMEOUT);
        List<Message> messages = new ArrayList<>();
        do {
            assertThat(Instant.now()).as("%s after %s", event, messages).isBefore(deadline);
            messages.add(stream.next().orElseThrow(() -> new AssertionError("no " + event + " after " + messages)));
        } while (!messages.get(messages.size() - 1).is(event));
        return messages;
    }
}
