package alfonso.backoffice.webhooks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.IOException;
import java.net.SocketTimeoutException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.UnknownHostException;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.apache.hc.client5.http.classic.methods.HttpPost;
import org.apache.hc.client5.http.config.ConnectionConfig;
import org.apache.hc.client5.http.impl.classic.CloseableHttpClient;
import org.apache.hc.client5.http.impl.classic.HttpClients;
import org.apache.hc.client5.http.impl.io.ManagedHttpClientConnectionFactory;
import org.apache.hc.client5.http.impl.io.PoolingHttpClientConnectionManagerBuilder;
import org.apache.hc.client5.http.impl.routing.DefaultRoutePlanner;
import org.apache.hc.core5.http.ClassicHttpResponse;
import org.apache.hc.core5.http.ContentType;
import org.apache.hc.core5.http.config.Http1Config;
import org.apache.hc.core5.http.io.entity.ByteArrayEntity;
import org.apache.hc.core5.io.CloseMode;
import org.apache.hc.core5.util.TimeValue;
import org.apache.hc.core5.util.Timeout;
import org.jspecify.annotations.Nullable;

/** Posts to endpoints that nobody here controls: through the {@link AddressGuard}, by no proxy or redirect, and never for long. */
final class WebhookClient implements Closeable {
    private static final int MAX_URL = 2000;
    private static final int MAX_PORT = 65_535;

    /** The status that the endpoint gave, or why it gave none. */
    record Outcome(@Nullable Integer status, @Nullable String error) {
        boolean succeeded() {
            return status != null && status / 100 == 2;
        }
    }

    private final AddressGuard guard;
    private final Duration timeout;
    private final CloseableHttpClient http;

    /** {@code timeout} bounds a whole attempt, however slowly its answer drips. */
    WebhookClient(AddressGuard guard, Duration timeout) {
        this.guard = guard;
        this.timeout = timeout;
        http = HttpClients.custom()
                .setConnectionManager(PoolingHttpClientConnectionManagerBuilder.create()
                        .setDnsResolver(guard)
                        .setDefaultConnectionConfig(ConnectionConfig.custom()
                                .setConnectTimeout(Timeout.of(timeout))
                                .setSocketTimeout(Timeout.of(timeout))
                                .setValidateAfterInactivity(TimeValue.ofSeconds(1))
                                .setTimeToLive(TimeValue.ofMinutes(1))
                                .build())
                        .setConnectionFactory(ManagedHttpClientConnectionFactory.builder()
                                .http1Config(Http1Config.custom()
                                        .setMaxLineLength(8192)
                                        .setMaxHeaderCount(100)
                                        .build())
                                .build())
                        // Its callers bound them by endpoint. A shared bound would let one that hangs delay another.
                        .setMaxConnTotal(Integer.MAX_VALUE)
                        .setMaxConnPerRoute(Integer.MAX_VALUE)
                        .build())
                .setRoutePlanner(new DefaultRoutePlanner(null))
                .setUserAgent("Alfonso")
                .disableRedirectHandling()
                .disableAutomaticRetries()
                .disableCookieManagement()
                .disableContentCompression()
                .build();
    }

    /** Why no webhook may have this URL. A name that has no address yet passes, and is checked when it is dialled. */
    Optional<String> objectionTo(String url) {
        if (url.length() > MAX_URL || !url.matches("(?is)https?://.*")) {
            return Optional.of(
                    "url must begin with https:// or http://, and have at most %d characters".formatted(MAX_URL));
        }
        try {
            URI parts = new URI(url);
            if (parts.getHost() == null || parts.getPort() == 0 || parts.getPort() > MAX_PORT) {
                return Optional.of("url must name a host, in ASCII, and any port must be from 1 to " + MAX_PORT);
            }
            if (parts.getUserInfo() != null) {
                return Optional.of("url must not hold a user or a password; the signature shows who is calling");
            }
            guard.resolve(parts.getHost());
            return Optional.empty();
        } catch (URISyntaxException malformed) {
            return Optional.of(
                    "url is malformed at index %d: %s".formatted(malformed.getIndex(), malformed.getReason()));
        } catch (UnknownHostException failure) {
            return failure instanceof AddressGuard.Refused
                    ? Optional.of("url is not allowed: " + failure.getMessage())
                    : Optional.empty();
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored") // Cancelling a request cannot fail.
    Outcome post(String url, Map<String, String> headers, String body) {
        HttpPost request = new HttpPost(url);
        headers.forEach(request::setHeader);
        request.setEntity(new ByteArrayEntity(body.getBytes(UTF_8), ContentType.create("application/json")));
        CompletableFuture<Void> deadline =
                new CompletableFuture<Void>().completeOnTimeout(null, timeout.toMillis(), TimeUnit.MILLISECONDS);
        deadline.thenRun(request::cancel);
        try {
            return new Outcome(http.execute(request, ClassicHttpResponse::getCode), null);
        } catch (IOException | IllegalStateException failure) {
            boolean late = request.isCancelled() || failure instanceof SocketTimeoutException;
            return new Outcome(null, late ? "no whole answer within " + timeout.toSeconds() + " s" : describe(failure));
        } finally {
            deadline.cancel(false);
        }
    }

    @Override
    public void close() {
        http.close(CloseMode.IMMEDIATE);
    }

    /** Other messages may repeat what the endpoint sent, which could be anything. */
    private static String describe(Exception failure) {
        return failure instanceof AddressGuard.Refused
                ? String.valueOf(failure.getMessage())
                : failure.getClass().getSimpleName();
    }
}
