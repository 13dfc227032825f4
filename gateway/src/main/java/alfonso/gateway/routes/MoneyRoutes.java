package alfonso.gateway.routes;

import alfonso.gateway.calls.Access;
import alfonso.gateway.calls.Call;
import alfonso.gateway.calls.Permission;
import alfonso.gateway.streams.Streams;
import alfonso.gateway.upstream.InnerService;
import alfonso.gateway.upstream.KnownPlayers;
import alfonso.gateway.upstream.ServiceClient;
import alfonso.messages.access.StaffRole;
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
    private final Streams streams;

    MoneyRoutes(ServiceClient services, KnownPlayers players, Streams streams) {
        this.services = services;
        this.players = players;
        this.streams = streams;
    }

    @POST
    @Path("players/{player}/deposits")
    @Access(value = Permission.STAFF, role = StaffRole.CASHIER)
    public Uni<Response> deposit(@PathParam("player") String player, RoutingContext http, byte[] body) {
        return concerning(player, Call.of(http, body).requiringKey());
    }

    @POST
    @Path("players/{player}/adjustments")
    @Access(value = Permission.STAFF, role = StaffRole.CASHIER)
    public Uni<Response> adjust(@PathParam("player") String player, RoutingContext http, byte[] body) {
        return concerning(player, Call.of(http, body).requiringKey());
    }

    @POST
    @Path("players/{player}/withdrawals")
    @Access(value = Permission.STAFF, role = StaffRole.CASHIER)
    public Uni<Response> withdraw(@PathParam("player") String player, RoutingContext http, byte[] body) {
        return concerning(player, Call.of(http, body).requiringKey());
    }

    @GET
    @Path("players/{player}/balances")
    @Access(value = Permission.SELF, paged = true, query = "at")
    public Uni<Response> balances(@PathParam("player") String player, RoutingContext http) {
        return concerning(player, Call.of(http));
    }

    @GET
    @Path("players/{player}/entries")
    @Access(
            value = Permission.SELF,
            paged = true,
            query = {"from", "to", "currency", "format"})
    public Uni<Response> statement(@PathParam("player") String player, RoutingContext http) {
        return streams.download(
                InnerService.LEDGER, http, players.require(player, Call.of(http).caller()));
    }

    @POST
    @Path("house/deposits")
    @Access(value = Permission.STAFF, role = StaffRole.CASHIER)
    public Uni<Response> fundHouse(RoutingContext http, byte[] body) {
        return services.forward(InnerService.LEDGER, Call.of(http, body).requiringKey());
    }

    @POST
    @Path("house/withdrawals")
    @Access(value = Permission.STAFF, role = StaffRole.CASHIER)
    public Uni<Response> drawFromHouse(RoutingContext http, byte[] body) {
        return services.forward(InnerService.LEDGER, Call.of(http, body).requiringKey());
    }

    @POST
    @Path("rake/withdrawals")
    @Access(value = Permission.STAFF, role = StaffRole.CASHIER)
    public Uni<Response> drawRake(RoutingContext http, byte[] body) {
        return services.forward(InnerService.LEDGER, Call.of(http, body).requiringKey());
    }

    @GET
    @Path("ledger/trial-balance")
    @Access(value = Permission.STAFF, paged = true, query = "at")
    public Uni<Response> trialBalance(RoutingContext http) {
        return services.forward(InnerService.LEDGER, Call.of(http));
    }

    @GET
    @Path("ledger/accounts")
    @Access(value = Permission.STAFF, paged = true, query = "at")
    public Uni<Response> accounts(RoutingContext http) {
        return services.forward(InnerService.LEDGER, Call.of(http));
    }

    @GET
    @Path("ledger/journal")
    @Access(
            value = Permission.STAFF,
            paged = true,
            query = {"from", "to", "currency", "reference", "game", "transfer", "format"})
    public Uni<Response> journal(RoutingContext http) {
        return streams.download(InnerService.LEDGER, http, Uni.createFrom().voidItem());
    }

    @GET
    @Path("holds")
    @Access(value = Permission.STAFF, paged = true, query = "player")
    public Uni<Response> holds(RoutingContext http) {
        return services.forward(InnerService.LEDGER, Call.of(http));
    }

    @POST
    @Path("holds/{id}/release")
    @Access(value = Permission.STAFF, role = StaffRole.CASHIER)
    public Uni<Response> releaseHold(RoutingContext http, byte[] body) {
        return services.forward(InnerService.LEDGER, Call.of(http, body));
    }

    private Uni<Response> concerning(String player, Call call) {
        return players.require(player, call.caller()).chain(() -> services.forward(InnerService.LEDGER, call));
    }
}
