package alfonso.gateway.auth;

import alfonso.gateway.calls.Call;
import alfonso.gateway.calls.Credential;
import alfonso.gateway.calls.Priority;
import alfonso.gateway.calls.Subscribers;
import alfonso.gateway.upstream.InnerService;
import alfonso.gateway.upstream.ServiceClient;
import alfonso.messages.access.Caller;
import alfonso.messages.access.TokenEndings;
import alfonso.messages.problems.ProblemCode;
import alfonso.messages.problems.ProblemException;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import io.smallrye.mutiny.Uni;
import io.vertx.core.Vertx;
import jakarta.enterprise.event.Observes;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;
import org.eclipse.microprofile.health.HealthCheck;
import org.eclipse.microprofile.health.HealthCheckResponse;
import org.eclipse.microprofile.health.Readiness;
import org.jboss.logging.Logger;

/**
 * Whose tokens were ended, and when. The lobby stores that; each gateway reads all of it as it starts, and then keeps
 * asking for more. So no call waits for the lobby in order to be authenticated, and games go on while it is down.
 */
@Singleton
public final class EndedTokens {

    private static final Logger LOG = Logger.getLogger(EndedTokens.class);
    private static final Duration ASK_EVERY = Duration.ofMillis(400);

    /** Several, so that a question which a frozen replica has swallowed does not hold up the next. */
    private static final int QUESTIONS_AT_ONCE = 4;

    /** In this time every gateway has asked twice, and the {@code iat} of a provider's next token has moved on. */
    private static final Duration SPREADING = Duration.ofSeconds(1);

    private final ServiceClient services;
    private final Vertx vertx;
    private final Map<String, Instant> endedAt = new ConcurrentHashMap<>();
    private final Subscribers<Instant> watchers = new Subscribers<>();
    private final Semaphore questions = new Semaphore(QUESTIONS_AT_ONCE);

    /** Empty until all that is stored has been read. */
    private volatile String resumeAt = "";

    private volatile long timer;

    EndedTokens(ServiceClient services, Vertx vertx) {
        this.services = services;
        this.vertx = vertx;
    }

    public boolean areKnown() {
        return !resumeAt.isEmpty();
    }

    /** Tells {@code onEnding} if the token is ended, now or later. Returns what stops the watching. */
    public Runnable watch(Credential credential, Consumer<ProblemException> onEnding) {
        String player = credential.caller().player();
        if (player == null) {
            return () -> {};
        }
        Runnable stop = watchers.join(player, at -> refusalOf(credential).ifPresent(onEnding));
        refusalOf(credential).ifPresent(onEnding);
        return stop;
    }

    /** Completes once an ending that the lobby has just stored has had time to reach every gateway. */
    public Uni<Void> spread() {
        // The second question shows that the lobby stayed up for the others to ask.
        return readFrom(resumeAt)
                .onItem()
                .delayIt()
                .by(SPREADING)
                .chain(() -> readFrom(resumeAt))
                .onFailure()
                .transform(failure -> new ProblemException(ProblemCode.OUTCOME_UNKNOWN.because(
                        "the tokens are ended, but not every gateway may know it yet; ask again")));
    }

    void requireValid(Credential credential) {
        if (credential.caller().player() != null && !areKnown()) {
            throw new ProblemException(ProblemCode.UNAVAILABLE.because("the gateway is still starting"));
        }
        refusalOf(credential).ifPresent(refusal -> {
            throw refusal;
        });
    }

    void start(@Observes StartupEvent start) {
        timer = vertx.setPeriodic(1, ASK_EVERY.toMillis(), id -> ask());
    }

    void stop(@Observes ShutdownEvent shutdown) {
        vertx.cancelTimer(timer);
    }

    @Produces
    @Readiness
    HealthCheck health() {
        return () -> HealthCheckResponse.named("knows ended tokens")
                .status(areKnown())
                .build();
    }

    private Optional<ProblemException> refusalOf(Credential credential) {
        return Optional.ofNullable(credential.caller().player())
                .map(endedAt::get)
                .filter(ending -> !credential.issued().isAfter(ending))
                .map(ending -> Authenticator.refusal("the player's tokens were ended at " + ending));
    }

    private void ask() {
        if (questions.tryAcquire()) {
            readFrom(resumeAt)
                    .eventually(() -> questions.release())
                    .subscribe()
                    .with(read -> {}, failure -> LOG.debugf("No news of ended tokens: %s", failure));
        }
    }

    private Uni<Void> readFrom(String cursor) {
        // No player's call to the lobby has this priority, so none is in the way.
        Call question = Call.get(
                Caller.GATEWAY, Priority.MOVING, "/v1/token-endings" + (cursor.isEmpty() ? "" : "?cursor=" + cursor));
        return services.ask(InnerService.LOBBY, question, TokenEndings.class).chain(page -> {
            page.endedAt().forEach(this::learn);
            if (!page.complete()) {
                return readFrom(page.next());
            }
            resumeAt = page.next();
            return Uni.createFrom().voidItem();
        });
    }

    private void learn(String player, Instant ending) {
        endedAt.merge(player, ending, (known, heard) -> heard.isAfter(known) ? heard : known);
        watchers.tell(player, ending);
    }
}
