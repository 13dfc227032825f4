package alfonso.gateway.limits;

import alfonso.messages.problems.ProblemCode;
import alfonso.platform.web.Answer;
import io.vertx.core.Context;
import io.vertx.core.Vertx;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.RoutingContext;
import io.vertx.ext.web.impl.RoutingContextInternal;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * Reads each body whole before its call is let in, so that a slow one takes no place. A body has a deadline, and all
 * that are still arriving share a bound on memory, past which the largest gives way: a move is never the one.
 */
@Singleton
public final class BodyReader {

    private static final int MAX_BODY_BYTES = 64 * 1024;
    private static final long MAX_BYTES_IN_ALL = 16L << 20;
    private static final Duration DEADLINE = Duration.ofSeconds(10);

    private static final Answer TOO_LARGE = Answer.of(ProblemCode.TOO_LARGE.because("the body is larger than 64 KiB"));
    private static final Answer TOO_SLOW = Answer.of(
            ProblemCode.REQUEST_TIMEOUT.because("the body did not arrive within " + DEADLINE.toSeconds() + " seconds"));
    private static final Answer NO_ROOM =
            Answer.of(ProblemCode.UNAVAILABLE.because("the gateway is waiting for too many bodies"));

    /** The bytes so far of each body that is still arriving. */
    private final Map<Upload, Integer> arriving = new HashMap<>();

    private long bytesInAll;

    public void read(RoutingContext http) {
        HttpServerRequest request = http.request();
        String length = request.getHeader(HttpHeaders.CONTENT_LENGTH);
        if (length != null && Long.parseLong(length) > MAX_BODY_BYTES) {
            EarlyRefusal.send(http, TOO_LARGE);
        } else if (request.isEnded() || request.method().equals(HttpMethod.GET)) {
            http.next();
        } else {
            new Upload(http).begin();
        }
    }

    /** Returns the upload that must give way, if one must. */
    private synchronized Optional<Upload> count(Upload upload, int bytes) {
        arriving.merge(upload, bytes, Integer::sum);
        bytesInAll += bytes;
        if (bytesInAll <= MAX_BYTES_IN_ALL) {
            return Optional.empty();
        }
        Upload largest = Collections.max(arriving.entrySet(), Map.Entry.comparingByValue())
                .getKey();
        forget(largest);
        return Optional.of(largest);
    }

    private synchronized void forget(Upload upload) {
        bytesInAll -= Objects.requireNonNullElse(arriving.remove(upload), 0);
    }

    /** Used only on its request's event loop. */
    private final class Upload {
        private final RoutingContext http;
        private final Context context = Vertx.currentContext();
        private Buffer body = Buffer.buffer();
        private long timer;
        private boolean over;

        Upload(RoutingContext http) {
            this.http = http;
        }

        void begin() {
            timer = http.vertx().setTimer(DEADLINE.toMillis(), id -> refuse(TOO_SLOW));
            http.request()
                    .handler(this::add)
                    .endHandler(end -> pass())
                    .exceptionHandler(broken -> finish())
                    .resume();
        }

        private void add(Buffer chunk) {
            if (body.appendBuffer(chunk).length() > MAX_BODY_BYTES) {
                refuse(TOO_LARGE);
            } else {
                count(this, chunk.length())
                        .ifPresent(largest -> largest.context.runOnContext(nothing -> largest.refuse(NO_ROOM)));
            }
        }

        private void pass() {
            ((RoutingContextInternal) http).setBody(body);
            if (finish()) {
                http.next();
            }
        }

        private void refuse(Answer answer) {
            if (finish()) {
                EarlyRefusal.send(http, answer);
            }
        }

        /** Whether this is the first time. */
        private boolean finish() {
            boolean first = !over;
            over = true;
            body = Buffer.buffer(0);
            http.vertx().cancelTimer(timer);
            forget(this);
            return first;
        }
    }
}
