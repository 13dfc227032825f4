package alfonso.gateway.streams;

import io.smallrye.mutiny.Uni;
import io.vertx.core.Context;
import io.vertx.core.Promise;
import io.vertx.core.Vertx;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServerResponse;
import io.vertx.ext.web.RoutingContext;
import java.time.Duration;

/**
 * A response that is written piece by piece, on its request's event loop. Writers ask {@link #hasRoom} first, so a
 * reader who does not read costs one write queue, and is hung up on after a while.
 */
final class StreamingResponse implements Outlet {

    private static final Duration INTERVAL = Duration.ofSeconds(10);
    private static final int BEATS_WITHOUT_READING = 6;

    private final HttpServerResponse response;
    private final boolean headOnly;
    private final Context context;
    private final Promise<Void> done = Promise.promise();
    private Runnable onBeat = () -> {};
    private int beatsFull;

    StreamingResponse(RoutingContext http) {
        response = http.response();
        headOnly = http.request().method().equals(HttpMethod.HEAD);
        context = Vertx.currentContext();
        long timer = http.vertx().setPeriodic(INTERVAL.toMillis(), id -> beat());
        whenDone(() -> http.vertx().cancelTimer(timer));
        http.addEndHandler(ended -> done.tryComplete());
        if (response.closed()) {
            done.tryComplete();
        }
    }

    /** Sends the head. For HEAD, that is the whole answer. */
    @Override
    public void begin(String contentType) {
        if (done.future().isComplete()) {
            return;
        }
        response.setChunked(true)
                .putHeader("Content-Type", contentType)
                .putHeader("Cache-Control", "no-store, no-transform")
                .putHeader("X-Accel-Buffering", "no");
        if (headOnly) {
            end(200);
        } else {
            response.write("");
        }
    }

    @Override
    public boolean hasBegun() {
        return response.headWritten();
    }

    @Override
    public boolean hasRoom() {
        return !done.future().isComplete() && !response.writeQueueFull();
    }

    @Override
    public void write(String text) {
        if (!done.future().isComplete()) {
            response.write(text);
        }
    }

    @Override
    public void heartbeat() {
        if (hasBegun()) {
            write(": heartbeat\n\n");
        }
    }

    @Override
    public void end(int statusIfUnsent) {
        if (!done.future().isComplete()) {
            (hasBegun() ? response : response.setStatusCode(statusIfUnsent)).end();
            done.tryComplete();
        }
    }

    /** Before the head this is the call's answer. After it, a broken connection tells the reader that more was due. */
    @Override
    public void fail(Throwable failure) {
        if (hasBegun() && !done.future().isComplete()) {
            hangUp();
        } else {
            done.tryFail(failure);
        }
    }

    @Override
    public void onRoom(Runnable resume) {
        if (!done.future().isComplete()) {
            response.drainHandler(drained -> resume.run());
        }
    }

    @Override
    public void onBeat(Runnable action) {
        onBeat = action;
    }

    @Override
    public void whenDone(Runnable cleanUp) {
        done.future().onComplete(outcome -> cleanUp.run());
    }

    @Override
    public void later(Runnable work) {
        context.runOnContext(nothing -> work.run());
    }

    boolean isDone() {
        return done.future().isComplete();
    }

    /** What the route returns. */
    Uni<Void> completion() {
        return Uni.createFrom().completionStage(done.future().toCompletionStage());
    }

    private void beat() {
        if (hasRoom()) {
            beatsFull = 0;
            onBeat.run();
        } else if (++beatsFull >= BEATS_WITHOUT_READING) {
            hangUp();
        }
    }

    private void hangUp() {
        response.reset();
        done.tryComplete();
    }
}
