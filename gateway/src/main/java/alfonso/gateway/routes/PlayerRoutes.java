package alfonso.gateway.routes;

import alfonso.gateway.auth.EndedTokens;
import alfonso.gateway.auth.Tokens;
import alfonso.gateway.calls.Access;
import alfonso.gateway.calls.AdmittedCall;
import alfonso.gateway.calls.Call;
import alfonso.gateway.calls.Credential;
import alfonso.gateway.calls.Permission;
import alfonso.gateway.calls.Priority;
import alfonso.gateway.settings.AuthSettings;
import alfonso.gateway.upstream.InnerService;
import alfonso.gateway.upstream.KnownPlayers;
import alfonso.gateway.upstream.ServiceClient;
import alfonso.messages.access.IdempotencyClaim;
import alfonso.messages.access.StaffRole;
import alfonso.messages.json.RawJson;
import alfonso.platform.web.Answer;
import alfonso.platform.web.RequestBodies;
import io.smallrye.mutiny.Uni;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.Response;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Players, and the tokens with which they call. */
@Path("/v1")
public class PlayerRoutes {

    private static final Duration STREAM_TOKEN_LIFE = Duration.ofMinutes(5);

    private record Issued(Instant issuedAt, @Nullable Instant lastEnding) {}

    private record Player(
            String id,
            String name,
            boolean suspended,
            @Nullable Boolean excluded,
            @Nullable Boolean erased) {}

    private final ServiceClient services;
    private final Tokens tokens;
    private final RequestBodies bodies;
    private final EndedTokens endedTokens;
    private final int tokenSeconds;
    private final KnownPlayers players;

    PlayerRoutes(
            ServiceClient services,
            Tokens tokens,
            RequestBodies bodies,
            EndedTokens endedTokens,
            AuthSettings settings,
            KnownPlayers players) {
        this.services = services;
        this.tokens = tokens;
        this.bodies = bodies;
        this.endedTokens = endedTokens;
        this.players = players;
        this.tokenSeconds = settings.tokenSeconds();
    }

    @PUT
    @Path("players/{player}")
    @Access(value = Permission.STAFF, role = StaffRole.ACCOUNTS)
    public Uni<Response> register(RoutingContext http, byte[] body) {
        return services.ask(InnerService.LOBBY, Call.of(http, body), Player.class)
                .call(player -> player.suspended()
                        ? endedTokens.spread()
                        : Uni.createFrom().voidItem())
                .call(player -> Boolean.FALSE.equals(player.erased())
                        ? setClosure(player.id(), /* closed= */ false)
                        : Uni.createFrom().voidItem())
                .map(player -> Answer.ok(player).toResponse());
    }

    @GET
    @Path("players")
    @Access(value = Permission.STAFF, paged = true, query = "q")
    public Uni<Response> players(RoutingContext http) {
        return services.forward(InnerService.LOBBY, Call.of(http));
    }

    /** The ledger closes the account first, so that no money can arrive between the look at it and the erasure. */
    @DELETE
    @Path("players/{player}")
    @Access(value = Permission.STAFF, role = StaffRole.ACCOUNTS)
    public Uni<Response> erase(@PathParam("player") String player, RoutingContext http) {
        Call call = Call.of(http);
        return players.require(player, call.caller())
                .chain(() -> setClosure(player, /* closed= */ true))
                .chain(() -> services.ask(InnerService.LOBBY, call, Player.class))
                .call(endedTokens::spread)
                .map(erased -> Answer.ok(erased).toResponse());
    }

    @GET
    @Path("players/{player}")
    @Access(Permission.SELF)
    public Uni<Response> player(RoutingContext http) {
        return services.forward(InnerService.LOBBY, Call.of(http));
    }

    @GET
    @Path("players/{player}/ratings")
    @Access(value = Permission.ANYONE, paged = true)
    public Uni<Response> ratings(RoutingContext http) {
        return services.forward(InnerService.LOBBY, Call.of(http));
    }

    /** The lobby remembers when the key was first used, so a retry gets the very same token. */
    @POST
    @Path("players/{player}/tokens")
    @Access(value = Permission.STAFF, role = StaffRole.ACCOUNTS)
    public Uni<Response> token(@PathParam("player") String player, RoutingContext http, byte[] body) {
        return services.ask(InnerService.LOBBY, Call.of(http, body), Issued.class)
                .map(issued -> tokens.grant(
                        Credential.after(issued.lastEnding(), player),
                        Tokens.Use.API,
                        issued.issuedAt().plusSeconds(tokenSeconds)))
                .map(grant -> Answer.created(grant).toResponse());
    }

    @DELETE
    @Path("players/{player}/tokens")
    @Access(value = Permission.SELF, role = StaffRole.ACCOUNTS)
    public Uni<Response> endTokens(RoutingContext http) {
        return services.forward(InnerService.LOBBY, Call.of(http))
                .call(answer -> answer.getStatus() < 400
                        ? endedTokens.spread()
                        : Uni.createFrom().voidItem());
    }

    /** It counts as issued when the token that asks for it was, so the two end together. */
    @POST
    @Path("stream-tokens")
    @Access(value = Permission.KNOWN, priority = Priority.WATCHING)
    public Uni<Response> streamToken(RoutingContext http, byte[] body) {
        bodies.read(body, RequestBodies.Empty.class);
        Tokens.Grant grant = tokens.grant(
                AdmittedCall.of(http).credential(),
                Tokens.Use.STREAM,
                Instant.now().plus(STREAM_TOKEN_LIFE));
        return Uni.createFrom().item(Answer.created(grant).toResponse());
    }

    private Uni<RawJson> setClosure(String player, boolean closed) {
        return services.ask(
                InnerService.LEDGER,
                Call.post(IdempotencyClaim.unique(), "/v1/players/" + player + "/closure", Map.of("closed", closed)),
                RawJson.class);
    }
}
