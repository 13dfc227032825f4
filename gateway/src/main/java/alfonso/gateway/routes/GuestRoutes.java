package alfonso.gateway.routes;

import alfonso.gateway.auth.Tokens;
import alfonso.gateway.calls.Access;
import alfonso.gateway.calls.AdmittedCall;
import alfonso.gateway.calls.Call;
import alfonso.gateway.calls.Credential;
import alfonso.gateway.calls.Permission;
import alfonso.gateway.limits.RateLimits;
import alfonso.gateway.settings.GuestSettings;
import alfonso.gateway.upstream.InnerService;
import alfonso.gateway.upstream.ServiceClient;
import alfonso.messages.Ids;
import alfonso.messages.access.IdempotencyClaim;
import alfonso.messages.json.RawJson;
import alfonso.messages.money.Money;
import alfonso.messages.problems.ProblemCode;
import alfonso.messages.problems.ProblemException;
import alfonso.platform.web.Answer;
import io.smallrye.mutiny.Uni;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.time.Duration;
import java.time.Instant;
import java.util.UUID;

/** A player, play money and a token in one call, for trying things out. */
@Path("/v1")
public class GuestRoutes {

    /** Long, since a guest has no way to get another. */
    private static final Duration TOKEN_LIFE = Duration.ofDays(30);

    private record Player(String id, String name, boolean suspended) {}

    private record Welcome(Player player, String token, Instant expiresAt) {}

    private final GuestSettings settings;
    private final ServiceClient services;
    private final Tokens tokens;
    private final RateLimits rateLimits;

    GuestRoutes(GuestSettings settings, ServiceClient services, Tokens tokens, RateLimits rateLimits) {
        this.settings = settings;
        this.services = services;
        this.tokens = tokens;
        this.rateLimits = rateLimits;
    }

    @POST
    @Path("guests")
    @Access(Permission.ANYONE)
    public Uni<Response> join(RoutingContext http, byte[] body) {
        if (!settings.enabled()) {
            throw new ProblemException(ProblemCode.FORBIDDEN.because("guests are not enabled here"));
        }
        Call call = Call.of(http, body);
        Runnable giveBack = rateLimits.spendGuest(AdmittedCall.of(http).address());
        return services.ask(InnerService.LOBBY, call, Player.class)
                .onFailure()
                .invoke(giveBack)
                .call(this::fund)
                .map(this::welcome);
    }

    private Uni<RawJson> fund(Player guest) {
        UUID once = Ids.derive("welcome", guest.id());
        Money funds = new Money(Money.PLAY_CURRENCY, settings.funds());
        Call deposit = Call.post(new IdempotencyClaim(once, once), "/v1/players/" + guest.id() + "/deposits", funds);
        return services.ask(InnerService.LEDGER, deposit, RawJson.class);
    }

    private Response welcome(Player guest) {
        Tokens.Grant grant = tokens.grant(
                Credential.after(null, guest.id()),
                Tokens.Use.API,
                Instant.now().plus(TOKEN_LIFE));
        return Answer.created(new Welcome(guest, grant.token(), grant.expiresAt()))
                .toResponse();
    }
}
