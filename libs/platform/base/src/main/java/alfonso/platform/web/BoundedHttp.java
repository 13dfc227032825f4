package alfonso.platform.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** Calls to another party's server, which can make the caller neither wait nor hold more than it has said. */
public final class BoundedHttp {
    private static final int EXCERPT_CHARS = 200;

    public record Response(int status, String body) {
        /** @throws IOException unless the status is 200 */
        public String ofSuccess() throws IOException {
            if (status != 200) {
                throw new IOException("it answered " + status + ": " + excerpt(body));
            }
            return body;
        }
    }

    private final HttpClient client = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .connectTimeout(Duration.ofSeconds(3))
            .build();
    private final int maxBytes;

    public BoundedHttp(int maxBytes) {
        this.maxBytes = maxBytes;
    }

    /** The other party's words, fit for one line of a log. */
    public static String excerpt(String text) {
        return text.substring(0, Math.min(text.length(), EXCERPT_CHARS))
                .replaceAll("\\p{Cc}", " ")
                .strip();
    }

    /** The client's own timeout ends with the headers, so the whole exchange is timed here. */
    public Response post(HttpRequest.Builder request, String body, Duration within) throws IOException {
        var received = new ByteArrayOutputStream();
        var tooLong = new CompletableFuture<HttpResponse<Void>>();
        CompletableFuture<HttpResponse<Void>> call = client.sendAsync(
                request.POST(HttpRequest.BodyPublishers.ofString(body)).build(),
                HttpResponse.BodyHandlers.ofByteArrayConsumer(part -> part.ifPresent(bytes -> {
                    if (received.size() + bytes.length > maxBytes) {
                        tooLong.completeExceptionally(
                                new IOException("its answer is longer than " + maxBytes + " bytes"));
                    } else {
                        received.writeBytes(bytes);
                    }
                })));
        try {
            int status =
                    tooLong.applyToEither(call, HttpResponse::statusCode).get(within.toNanos(), TimeUnit.NANOSECONDS);
            return new Response(status, received.toString(UTF_8));
        } catch (ExecutionException failure) {
            throw new IOException(String.valueOf(failure.getCause()), failure);
        } catch (TimeoutException late) {
            throw new IOException("it did not answer in time", late);
        } catch (InterruptedException stopping) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("the service is stopping");
        } finally {
            call.cancel(true);
        }
    }
}
