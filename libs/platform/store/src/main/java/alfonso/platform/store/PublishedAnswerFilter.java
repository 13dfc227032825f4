package alfonso.platform.store;

import alfonso.messages.problems.ProblemCode;
import alfonso.platform.store.fence.Fence;
import alfonso.platform.store.outbox.OutboxRelay;
import alfonso.platform.web.Answer;
import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.HttpMethod;
import jakarta.ws.rs.container.ContainerRequestContext;
import jakarta.ws.rs.container.ContainerResponseContext;
import java.time.Duration;
import org.jboss.resteasy.reactive.server.ServerRequestFilter;
import org.jboss.resteasy.reactive.server.ServerResponseFilter;

/** Holds back the answer to a change until Kafka has the change too, so that losing either store loses nothing answered. */
public class PublishedAnswerFilter {

    private static final String EPOCH = "alfonso.epoch";

    /** Short of the ten seconds after which the gateway gives up. */
    private static final Duration WAIT = Duration.ofSeconds(8);

    private static final Answer UNKNOWN = Answer.of(
            ProblemCode.OUTCOME_UNKNOWN.because("the outcome is not safely stored yet; retry with the same key"));

    private final Fence fence;
    private final OutboxRelay relay;

    PublishedAnswerFilter(Fence fence, OutboxRelay relay) {
        this.fence = fence;
        this.relay = relay;
    }

    @ServerRequestFilter(preMatching = true)
    public void noteEpoch(ContainerRequestContext request) {
        fence.epoch().ifPresent(epoch -> request.setProperty(EPOCH, epoch.id()));
    }

    /** A 409 counts too, since it is stored under its key. In another epoch, an empty outbox may have lost the change. */
    @ServerResponseFilter
    public Uni<Void> awaitKafka(ContainerRequestContext request, ContainerResponseContext response) {
        if (request.getMethod().equals(HttpMethod.GET)
                || (response.getStatus() >= 400 && response.getStatus() != 409)) {
            return Uni.createFrom().voidItem();
        }
        Object epoch = request.getProperty(EPOCH);
        return Uni.createFrom()
                .completionStage(relay.drainedWithin(WAIT))
                .map(drainedIn -> drainedIn.equals(epoch))
                .onFailure()
                .recoverWithItem(false)
                .invoke(published -> {
                    if (!published) {
                        response.setStatus(UNKNOWN.status());
                        UNKNOWN.headers().forEach(response.getHeaders()::putSingle);
                        response.setEntity(UNKNOWN.body());
                    }
                })
                .replaceWithVoid();
    }
}
