package alfonso.client;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.HttpURLConnection;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A stream that connects again, at the next gateway, whenever it breaks or falls silent. It is for one thread. */
public final class ResumingStream implements AutoCloseable {

    private final Transport transport;
    private final Supplier<ApiRequest> resumption;
    private final Duration silence;
    private @Nullable EventStream connection;

    ResumingStream(Transport transport, Supplier<ApiRequest> resumption, Duration silence) {
        this.transport = transport;
        this.resumption = resumption;
        this.silence = silence;
    }

    /**
     * The next message or heartbeat. Empty once the gateway has said that no more will come.
     *
     * @throws RefusedException if it is refused for good
     * @throws UncheckedIOException if no gateway answers for as long as the transport retries
     */
    public Optional<EventStream.Message> next() {
        for (Backoff backoff = transport.backoff(); ; ) {
            Duration retryAfter = Duration.ZERO;
            try {
                EventStream open = connection != null ? connection : transport.open(resumption.get(), silence);
                connection = open;
                if (open.status() == HttpURLConnection.HTTP_NO_CONTENT) {
                    return Optional.empty();
                }
                if (open.status() == HttpURLConnection.HTTP_OK) {
                    Optional<EventStream.Message> message = open.next();
                    if (message.isPresent()) {
                        return message;
                    }
                } else {
                    retryAfter = waitAskedBy(open.toEnd(), backoff);
                }
                if (backoff.isOver()) {
                    throw new UncheckedIOException(new IOException("each connection has ended at once"));
                }
            } catch (UncheckedIOException broken) {
                if (backoff.isOver()) {
                    throw broken;
                }
            }
            close();
            backoff.pause(retryAfter);
        }
    }

    @Override
    public void close() {
        if (connection != null) {
            connection.close();
            connection = null;
        }
    }

    private static Duration waitAskedBy(ApiResponse refusal, Backoff backoff) {
        if (!refusal.invitesRetry() || backoff.isOver()) {
            throw new RefusedException(refusal);
        }
        return refusal.retryAfter().orElse(Duration.ZERO);
    }
}
