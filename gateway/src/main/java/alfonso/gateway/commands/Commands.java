package alfonso.gateway.commands;

import alfonso.gateway.calls.Call;
import alfonso.gateway.updates.Switchboard;
import alfonso.gateway.upstream.KeyOwners;
import alfonso.gateway.upstream.Service;
import alfonso.gateway.upstream.Services;
import alfonso.messages.Envelope;
import alfonso.messages.GameCommand;
import alfonso.messages.GameUpdate;
import alfonso.messages.Stretch;
import alfonso.messages.json.RawJson;
import alfonso.messages.problems.ProblemCode;
import alfonso.platform.observe.Step;
import alfonso.platform.observe.Tracing;
import alfonso.platform.web.Answer;
import alfonso.platform.web.ProblemException;
import io.micrometer.core.instrument.Timer;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import jakarta.ws.rs.core.Response;
import java.time.Instant;
import java.util.List;

/** Sends a game's input through Kafka, and answers the call once the rules service has stored the outcome. */
@Singleton
public final class Commands {

    private record Outcome(List<RawJson> events, RawJson game) {}

    private final CommandTopic topic;
    private final Switchboard switchboard;

    private final Services services;
    private final KeyOwners keyOwners;
    private final TurnMeter meter;
    private final Tracing tracing;

    Commands(
            CommandTopic topic,
            Switchboard switchboard,
            Services services,
            KeyOwners keyOwners,
            TurnMeter meter,
            Tracing tracing) {
        this.topic = topic;
        this.switchboard = switchboard;

        this.services = services;
        this.keyOwners = keyOwners;
        this.meter = meter;
        this.tracing = tracing;
    }

    /** When a command that is sent now will have been answered 504. */
    public static Instant expiry() {
        return Instant.now().plus(Services.PATIENCE);
    }

    public Uni<Response> carryOut(Call call, GameCommand command) {
        if (!topic.hasTicked()) {
            throw new ProblemException(ProblemCode.UNAVAILABLE.because("the gateway is still starting"));
        }
        keyOwners.requireFree(call, Service.RULES);
        Envelope envelope = Envelope.of(command);
        Step step = tracing.begin(envelope.type(), command.game());
        Timer.Sample sent = Timer.start();
        return reply(command, envelope.tracedBy(step.traceparent()))
                .chain(update -> stretchOf(update, call))
                .ifNoItem()
                .after(Services.PATIENCE)
                .failWith(() -> new ProblemException(Services.OUTCOME_UNKNOWN))
                .onTermination()
                .invoke((stretch, failure, callerLeft) -> {
                    step.end(TurnMeter.isFault(failure));
                    if (!callerLeft) {
                        meter.record(sent, failure);
                    }
                })
                .invoke(() -> keyOwners.noteSuccess(call, Service.RULES))
                .map(stretch -> Answer.ok(new Outcome(stretch.events(), stretch.document()))
                        .toResponse());
    }

    private Uni<GameUpdate> reply(GameCommand command, Envelope envelope) {
        return Uni.createFrom().emitter(waiting -> {
            // Listening comes first: the reply can be quicker than Kafka's acknowledgement of the command.
            Runnable stopWatching = switchboard.watchGame(command.game(), update -> {
                if (command.claim().spellings().stream()
                        .anyMatch(claim -> claim.request().equals(update.request()))) {
                    waiting.complete(update);
                }
            });
            waiting.onTermination(() -> {
                stopWatching.run();
                topic.callEnded();
            });
            topic.send(envelope, failure -> waiting.fail(new ProblemException(Services.OUTCOME_UNKNOWN)));
        });
    }

    private Uni<Stretch> stretchOf(GameUpdate update, Call call) {
        if (update instanceof GameUpdate.Refused refused) {
            throw new ProblemException(refused.problem());
        }
        if (update instanceof GameUpdate.Stored stored) {
            String uri = "/v1/games/" + stored.game() + "/answer?seq=" + stored.seq();
            return services.ask(Service.RULES, call.asking(uri), Stretch.class)
                    .onFailure()
                    .transform(failure -> new ProblemException(Services.OUTCOME_UNKNOWN));
        }
        return Uni.createFrom().item(((GameUpdate.Advanced) update).stretch());
    }
}
