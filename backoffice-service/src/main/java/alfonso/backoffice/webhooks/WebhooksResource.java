package alfonso.backoffice.webhooks;

import alfonso.messages.feeds.EventType;
import alfonso.messages.feeds.StaffAction;
import alfonso.messages.json.Json;
import alfonso.messages.problems.ProblemCode;
import alfonso.messages.problems.ProblemException;
import alfonso.platform.store.idempotency.Idempotency;
import alfonso.platform.store.notices.Notices;
import alfonso.platform.store.sql.Locks;
import alfonso.platform.store.transaction.Database;
import alfonso.platform.web.Answer;
import alfonso.platform.web.ForwardedCall;
import alfonso.platform.web.Page;
import alfonso.platform.web.Paging;
import alfonso.platform.web.Parameters;
import alfonso.platform.web.RequestBodies;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.Response;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Webhooks, their secrets and their deliveries. */
@Path("/v1/webhooks")
public class WebhooksResource {
    public record WebhookRequest(String url, @Nullable List<@Nullable String> types) {}

    public record SecretRequest(
            @Min(0) @Max(LONGEST_OVERLAP_SECONDS) @Nullable Long overlapSeconds) {}

    private record WithSecret(@JsonUnwrapped Webhook webhook, String secret) {}

    /** A URL's path or query may hold a token of the receiver's, and the activity is for good. */
    private record Recorded(String host, @Nullable List<EventType> types) {
        static Recorded of(Webhook webhook) {
            return new Recorded(URI.create(webhook.url()).getHost(), webhook.types());
        }
    }

    private static final int MOST_WEBHOOKS = 20;
    private static final long USUAL_OVERLAP_SECONDS = 86_400;
    private static final long LONGEST_OVERLAP_SECONDS = 7 * USUAL_OVERLAP_SECONDS;

    private final Database database;
    private final Idempotency idempotency;
    private final Locks locks;
    private final RequestBodies bodies;
    private final WebhookStore webhooks;
    private final Deliveries deliveries;
    private final WebhookSecrets secrets;
    private final WebhookClient client;
    private final Notices notices;

    WebhooksResource(
            Database database,
            Idempotency idempotency,
            Locks locks,
            RequestBodies bodies,
            WebhookStore webhooks,
            Deliveries deliveries,
            WebhookSecrets secrets,
            WebhookClient client,
            Notices notices) {
        this.database = database;
        this.idempotency = idempotency;
        this.locks = locks;
        this.bodies = bodies;
        this.webhooks = webhooks;
        this.deliveries = deliveries;
        this.secrets = secrets;
        this.client = client;
        this.notices = notices;
    }

    @GET
    public Page<Webhook> list(@BeanParam Paging paging) {
        return paging.slice(database.read(webhooks::all));
    }

    @GET
    @Path("{id}")
    public Webhook get(@PathParam("id") String id) {
        return database.read(() -> webhooks.require(Parameters.id("webhook", id)));
    }

    @POST
    public Response add(@BeanParam ForwardedCall call, byte[] body) {
        WebhookRequest request = bodies.read(body, WebhookRequest.class);
        List<EventType> types =
                request.types() == null ? List.of() : Parameters.choices("types", request.types(), EventType.class);
        String url = request.url().strip();
        client.objectionTo(url).ifPresent(objection -> {
            throw ProblemException.invalid(objection);
        });
        return withSecret(idempotency.once(call.claim(), transaction -> {
            locks.take("webhooks");
            if (webhooks.all().size() >= MOST_WEBHOOKS) {
                return Answer.of(
                        ProblemCode.LIMIT_REACHED.because("there may be at most %d webhooks".formatted(MOST_WEBHOOKS)));
            }
            Webhook webhook = webhooks.add(url, types, transaction.now());
            notices.record(
                    call.caller(), StaffAction.of("webhook.added", webhook.id()).to(Recorded.of(webhook)), transaction);
            return Answer.created(webhook);
        }));
    }

    @DELETE
    @Path("{id}")
    public Webhook remove(@PathParam("id") String id, @BeanParam ForwardedCall call) {
        return database.change(transaction -> {
            Webhook webhook = webhooks.remove(Parameters.id("webhook", id));
            notices.record(
                    call.caller(),
                    StaffAction.of("webhook.removed", webhook.id()).from(Recorded.of(webhook)),
                    transaction);
            return webhook;
        });
    }

    @POST
    @Path("{id}/secret")
    public Response changeSecret(@PathParam("id") String id, @BeanParam ForwardedCall call, byte[] body) {
        long overlap = Objects.requireNonNullElse(
                bodies.read(body, SecretRequest.class).overlapSeconds(), USUAL_OVERLAP_SECONDS);
        return withSecret(idempotency.once(call.claim(), transaction -> {
            Webhook webhook = webhooks.changeSecret(
                    Parameters.id("webhook", id), transaction.now().plusSeconds(overlap));
            notices.record(
                    call.caller(),
                    StaffAction.of("webhook.rekeyed", webhook.id()).to(new SecretRequest(overlap)),
                    transaction);
            return Answer.ok(webhook);
        }));
    }

    @GET
    @Path("{id}/deliveries")
    public Response deliveries(
            @PathParam("id") String id, @QueryParam("status") @Nullable String status, @BeanParam Paging paging) {
        Optional<Deliveries.Status> wanted = Parameters.choice("status", status, Deliveries.Status.class);
        int most = paging.probeSize();
        List<Deliveries.View> found = database.read(() -> deliveries.before(
                paging.position().orElse(Long.MAX_VALUE),
                webhooks.require(Parameters.id("webhook", id)).id(),
                wanted,
                most));
        return Answer.ok(paging.page(found, Deliveries.View::position, delivery -> delivery))
                .toResponse();
    }

    @POST
    @Path("{id}/deliveries/{event}/redelivery")
    public Response redeliver(
            @PathParam("id") String id, @PathParam("event") String event, @BeanParam ForwardedCall call, byte[] body) {
        bodies.read(body, RequestBodies.Empty.class);
        return idempotency
                .once(call.claim(), transaction -> {
                    UUID webhook =
                            webhooks.require(Parameters.id("webhook", id)).id();
                    Deliveries.View delivery = deliveries
                            .sendAgain(webhook, Parameters.id("event", event))
                            .orElseThrow(() -> ProblemException.notFound("event", event));
                    notices.record(
                            call.caller(),
                            StaffAction.of("webhook.resent", webhook).to(Map.of("event", delivery.event())),
                            transaction);
                    return Answer.ok(delivery);
                })
                .toResponse();
    }

    /** The secret is added to the answer only after that has been stored for retries. */
    private Response withSecret(Answer stored) {
        if (!stored.succeeded()) {
            return stored.toResponse();
        }
        Webhook webhook = Json.read(stored.body(), Webhook.class);
        return new Answer(
                        stored.status(),
                        Json.write(new WithSecret(webhook, secrets.secretOf(webhook.id(), webhook.generation()))))
                .toResponse();
    }
}
