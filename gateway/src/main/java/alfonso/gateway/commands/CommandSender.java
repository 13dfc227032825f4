package alfonso.gateway.commands;

import alfonso.gateway.calls.Call;
import alfonso.gateway.updates.UpdateDispatcher;
import alfonso.gateway.upstream.IdempotencyKeyOwners;
import alfonso.gateway.upstream.InnerService;
import alfonso.gateway.upstream.ServiceClient;
import alfonso.messages.Envelope;
import alfonso.messages.GameCommand;
import alfonso.messages.GameUpdate;
import alfonso.messages.LogSlice;
import alfonso.messages.json.RawJson;
import alfonso.messages.problems.ProblemCode;
import alfonso.messages.problems.ProblemException;
import alfonso.platform.observe.TraceSpan;
import alfonso.platform.observe.Tracing;
import alfonso.platform.web.Answer;
import io.micrometer.core.instrument.Timer;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import jakarta.ws.rs.core.Response;
import java.time.Instant;
import java.util.List;

/** Sends a game's input through Kafka, and answers the call once the rules service has stored the outcome. */
@Singleton
public final class CommandSender {

    private record Outcome(List<RawJson> events, RawJson game) {}

    private final CommandProducer producer;
    private final UpdateDispatcher updates;
    private final ServiceClient services;
    private final IdempotencyKeyOwners keyOwners;
    private final TurnMetrics meter;
    private final Tracing tracing;

    CommandSender(
            CommandProducer producer,
            UpdateDispatcher updates,
            ServiceClient services,
            IdempotencyKeyOwners keyOwners,
            TurnMetrics meter,
            Tracing tracing) {
        this.producer = producer;
        this.updates = updates;
        this.services = services;
        this.keyOwners = keyOwners;
        this.meter = meter;
        this.tracing = tracing;
    }

    /** When a command that is sent now will have been answered 504. */
    public static Instant expiry() {
        return Instant.now().plus(ServiceClient.TIMEOUT);
    }

    public Uni<Response> carryOut(Call call, GameCommand command) {
        if (!producer.hasTicked()) {
            throw new ProblemException(ProblemCode.UNAVAILABLE.because("the gateway is still starting"));
        }
        keyOwners.requireFree(call, InnerService.RULES);
        Envelope envelope = Envelope.of(command);
        TraceSpan span = tracing.begin(envelope.type(), command.game());
        Timer.Sample sent = Timer.start();
        return reply(command, envelope.tracedBy(span.traceparent()))
                .chain(update -> sliceOf(update, call))
                .ifNoItem()
                .after(ServiceClient.TIMEOUT)
                .failWith(() -> new ProblemException(ServiceClient.OUTCOME_UNKNOWN))
                .onTermination()
                .invoke((slice, failure, callerLeft) -> {
                    span.end(TurnMetrics.isFault(failure));
                    if (!callerLeft) {
                        meter.record(sent, failure);
                    }
                })
                .invoke(() -> keyOwners.noteSuccess(call, InnerService.RULES))
                .map(slice ->
                        Answer.ok(new Outcome(slice.events(), slice.document())).toResponse());
    }

    private Uni<GameUpdate> reply(GameCommand command, Envelope envelope) {
        return Uni.createFrom().emitter(waiting -> {
            // Listening comes first: the reply can be quicker than Kafka's acknowledgement of the command.
            Runnable stopWatching = updates.watchGame(command.game(), update -> {
                if (command.claim().spellings().stream()
                        .anyMatch(claim -> claim.request().equals(update.request()))) {
                    waiting.complete(update);
                }
            });
            waiting.onTermination(() -> {
                stopWatching.run();
                producer.callEnded();
            });
            producer.send(envelope, failure -> waiting.fail(new ProblemException(ServiceClient.OUTCOME_UNKNOWN)));
        });
    }

    private Uni<LogSlice> sliceOf(GameUpdate update, Call call) {
        if (update instanceof GameUpdate.Refused refused) {
            throw new ProblemException(refused.problem());
        }
        if (update instanceof GameUpdate.Stored stored) {
            String uri = "/v1/games/" + stored.game() + "/answer?seq=" + stored.seq();
            return services.ask(InnerService.RULES, call.asking(uri), LogSlice.class)
                    .onFailure()
                    .transform(failure -> new ProblemException(ServiceClient.OUTCOME_UNKNOWN));
        }
        return Uni.createFrom().item(((GameUpdate.Advanced) update).stretch());
    }
}
