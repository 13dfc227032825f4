package alfonso.notary;

import static java.nio.charset.StandardCharsets.UTF_8;

import alfonso.gamelog.json.Binding;
import alfonso.gamelog.notary.NotarisedGame;
import alfonso.gamelog.notary.NotaryAnswer;
import alfonso.gamelog.notary.NotaryQuestion;
import alfonso.gamelog.register.NoteText;
import alfonso.gamelog.register.WitnessRequest;
import alfonso.gamelog.signing.KeySet;
import io.vertx.core.Future;
import io.vertx.core.Handler;
import io.vertx.core.Vertx;
import io.vertx.core.WorkerExecutor;
import io.vertx.core.http.HttpServerRequest;
import java.security.MessageDigest;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Semaphore;
import java.util.function.Function;
import java.util.logging.Level;
import java.util.logging.Logger;

/** The notary over HTTP. The dice service has a thread of its own, so that no crowd of readers delays a roll. */
final class NotaryRoutes implements Handler<HttpServerRequest> {
    private static final Logger LOG = Logger.getLogger(NotaryRoutes.class.getName());
    private static final int MOST_PUBLIC_CALLS = 64;

    /** A register's checkpoint and its longest proof take half of this. So a crowd of slow senders holds little memory. */
    private static final int MAX_PUBLIC_BYTES = 8192;

    private static final Duration TIME_TO_SEND = Duration.ofSeconds(10);

    private interface Route {
        Reply answer(String body) throws SQLException;
    }

    private final Semaphore publicCalls = new Semaphore(MOST_PUBLIC_CALLS);
    private final Vertx vertx;
    private final WorkerExecutor forDice;
    private final WorkerExecutor forAnyone;
    private final Notary notary;
    private final Witness witness;
    private final byte[] authorization;

    NotaryRoutes(Vertx vertx, Notary notary, Witness witness, String token) {
        this.vertx = vertx;
        this.notary = notary;
        this.witness = witness;
        forDice = vertx.createSharedWorkerExecutor("dice", 1);
        forAnyone = vertx.createSharedWorkerExecutor("anyone", 1);
        authorization = ("Bearer " + token).getBytes(UTF_8);
    }

    @Override
    public void handle(HttpServerRequest request) {
        switch (request.method() + " " + request.path()) {
            case "POST " + NotaryQuestion.PATH -> serveDice(request);
            case "POST " + WitnessRequest.PATH ->
                serveAnyone(request, body -> witness.add(WitnessRequest.parse(body), Instant.now()));
            case "GET " + NotarisedGame.PATH -> serveAnyone(request, body -> games(request.getParam("cursor", "0")));
            case "GET /v1/checkpoint" -> serveAnyone(request, body -> witness.latest(request.getParam("origin", "")));
            case "GET /v1/keys" ->
                send(request, Reply.json(new KeySet(List.of(notary.signer().publicKey()))));
            case "GET /v1/witness-key" ->
                send(request, Reply.text(200, witness.key().toString()));
            default -> refuse(request, 404, "the notary has no such route");
        }
    }

    private Reply games(String cursor) throws SQLException {
        long after = NoteText.number("cursor", cursor);
        return Reply.json(notary.store().inTransaction(() -> notary.store().gamesAfter(after)));
    }

    private Reply answers(String body) throws SQLException {
        List<NotaryQuestion> questions =
                Binding.read("the body", body, NotaryQuestion.Batch.class).questions();
        return Reply.json(new NotaryAnswer.Batch(notary.answer(questions, Instant.now())));
    }

    private void serveDice(HttpServerRequest request) {
        if (MessageDigest.isEqual(
                Objects.toString(request.getHeader("Authorization"), "").getBytes(UTF_8), authorization)) {
            serve(
                    request,
                    NotaryQuestion.MAX_BYTES,
                    body -> forDice.executeBlocking(() -> answer(this::answers, body)));
        } else {
            refuse(request, 401, "this call needs the notary's token, as \"Authorization: Bearer TOKEN\"");
        }
    }

    /** A call takes its place in the queue only once it has arrived whole. */
    private void serveAnyone(HttpServerRequest request, Route route) {
        serve(
                request,
                MAX_PUBLIC_BYTES,
                body -> publicCalls.tryAcquire()
                        ? forAnyone.executeBlocking(() -> answer(route, body)).onComplete(done -> publicCalls.release())
                        : Future.succeededFuture(Reply.text(503, "the notary is busy; try again")));
    }

    private void serve(HttpServerRequest request, int maxBytes, Function<String, Future<Reply>> answering) {
        if (request.headers().contains("Transfer-Encoding")
                || Long.parseLong(Objects.toString(request.getHeader("Content-Length"), "0")) > maxBytes) {
            refuse(request, 413, "the body must have a Content-Length of at most " + maxBytes);
            return;
        }
        long deadline = vertx.setTimer(
                TIME_TO_SEND.toMillis(), id -> request.connection().close());
        request.body()
                .compose(body -> answering.apply(body.toString(UTF_8)))
                .compose(reply -> send(request, reply))
                .onComplete(outcome -> vertx.cancelTimer(deadline));
    }

    private static Reply answer(Route route, String body) {
        try {
            return route.answer(body);
        } catch (IllegalArgumentException malformed) {
            return Reply.text(400, String.valueOf(malformed.getMessage()));
        } catch (SQLException | RuntimeException failure) {
            LOG.log(Level.SEVERE, "A call failed", failure);
            return Reply.text(503, "the notary could not store its answer; its log says why");
        }
    }

    /** Its body stays unread, so its connection is of no more use. */
    private static void refuse(HttpServerRequest request, int status, String why) {
        request.response().putHeader("Connection", "close");
        send(request, Reply.text(status, why))
                .onComplete(sent -> request.connection().close());
    }

    private static Future<Void> send(HttpServerRequest request, Reply reply) {
        return request.response()
                .setStatusCode(reply.status())
                .putHeader("Content-Type", reply.type())
                .putHeader("X-Content-Type-Options", "nosniff")
                .end(reply.body());
    }
}
