package alfonso.gateway.routes;

import alfonso.gateway.calls.Access;
import alfonso.gateway.calls.Call;
import alfonso.gateway.calls.Permission;
import alfonso.gateway.upstream.InnerService;
import alfonso.gateway.upstream.KnownPlayers;
import alfonso.gateway.upstream.ServiceClient;
import io.smallrye.mutiny.Uni;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.Response;

/** The ledger's side of the API. */
@Path("/v1")
public class MoneyRoutes {

    private final ServiceClient services;
    private final KnownPlayers players;

    MoneyRoutes(ServiceClient services, KnownPlayers players) {
        this.services = services;
        this.players = players;
    }

    @POST
    @Path("players/{player}/deposits")
    @Access(Permission.OPERATOR)
    public Uni<Response> deposit(@PathParam("player") String player, RoutingContext http, byte[] body) {
        return concerning(player, Call.of(http, body).requiringKey());
    }

    @POST
    @Path("players/{player}/withdrawals")
    @Access(Permission.OPERATOR)
    public Uni<Response> withdraw(@PathParam("player") String player, RoutingContext http, byte[] body) {
        return concerning(player, Call.of(http, body).requiringKey());
    }

    @GET
    @Path("players/{player}/balances")
    @Access(value = Permission.SELF, paged = true)
    public Uni<Response> balances(@PathParam("player") String player, RoutingContext http) {
        return concerning(player, Call.of(http));
    }

    @GET
    @Path("players/{player}/entries")
    @Access(value = Permission.SELF, paged = true)
    public Uni<Response> statement(@PathParam("player") String player, RoutingContext http) {
        return concerning(player, Call.of(http));
    }

    @POST
    @Path("house/deposits")
    @Access(Permission.OPERATOR)
    public Uni<Response> fundHouse(RoutingContext http, byte[] body) {
        return services.forward(InnerService.LEDGER, Call.of(http, body).requiringKey());
    }

    @POST
    @Path("house/withdrawals")
    @Access(Permission.OPERATOR)
    public Uni<Response> drawFromHouse(RoutingContext http, byte[] body) {
        return services.forward(InnerService.LEDGER, Call.of(http, body).requiringKey());
    }

    @GET
    @Path("ledger/trial-balance")
    @Access(value = Permission.OPERATOR, paged = true)
    public Uni<Response> trialBalance(RoutingContext http) {
        return services.forward(InnerService.LEDGER, Call.of(http));
    }

    @GET
    @Path("ledger/accounts")
    @Access(value = Permission.OPERATOR, paged = true)
    public Uni<Response> accounts(RoutingContext http) {
        return services.forward(InnerService.LEDGER, Call.of(http));
    }

    @GET
    @Path("ledger/journal")
    @Access(value = Permission.OPERATOR, paged = true, query = "format")
    public Uni<Response> journal(RoutingContext http) {
        return services.forward(InnerService.LEDGER, Call.of(http));
    }

    @GET
    @Path("holds")
    @Access(value = Permission.OPERATOR, paged = true, query = "player")
    public Uni<Response> holds(RoutingContext http) {
        return services.forward(InnerService.LEDGER, Call.of(http));
    }

    @POST
    @Path("holds/{id}/release")
    @Access(Permission.OPERATOR)
    public Uni<Response> releaseHold(RoutingContext http, byte[] body) {
        return services.forward(InnerService.LEDGER, Call.of(http, body));
    }

    private Uni<Response> concerning(String player, Call call) {
        return players.require(player, call.caller()).chain(() -> services.forward(InnerService.LEDGER, call));
    }
}
