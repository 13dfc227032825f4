package alfonso.gateway.limits;

import alfonso.platform.web.Answer;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.http.HttpVersion;
import io.vertx.ext.web.RoutingContext;
import java.time.Duration;

/** Answers a request whose body may still be on its way. */
public final class EarlyRefusal {
    /** For how long the rest of a refused body is waited for. */
    private static final Duration LINGER = Duration.ofSeconds(2);

    private EarlyRefusal() {}

    /** The rest is dropped as it comes, for a while: hanging up on a client that is still sending would lose it the answer. */
    public static void send(RoutingContext http, Answer answer) {
        HttpServerRequest request = http.request();
        if (!request.isEnded()) {
            long timer = http.vertx().setTimer(LINGER.toMillis(), id -> {
                if (request.version() != HttpVersion.HTTP_2) {
                    request.connection().close();
                }
            });
            request.handler(null)
                    .endHandler(end -> http.vertx().cancelTimer(timer))
                    .resume();
        }
        answer.headers().forEach(http.response()::putHeader);
        http.response().setStatusCode(answer.status()).end(answer.body());
    }
}
