package alfonso.gateway.routes;

import alfonso.gateway.calls.Access;
import alfonso.gateway.calls.Call;
import alfonso.gateway.calls.Permission;
import alfonso.gateway.upstream.InnerService;
import alfonso.gateway.upstream.KnownPlayers;
import alfonso.gateway.upstream.ServiceClient;
import alfonso.messages.access.StaffRole;
import io.smallrye.mutiny.Uni;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.Response;

/** Limits and exclusions, which the ledger keeps. */
@Path("/v1")
public class ProtectionRoutes {

    private final ServiceClient services;
    private final KnownPlayers players;

    ProtectionRoutes(ServiceClient services, KnownPlayers players) {
        this.services = services;
        this.players = players;
    }

    @GET
    @Path("players/{player}/limits/{currency}")
    @Access(Permission.SELF)
    public Uni<Response> limits(@PathParam("player") String player, RoutingContext http) {
        return toLedger(player, Call.of(http));
    }

    @PUT
    @Path("players/{player}/limits/{currency}")
    @Access(value = Permission.SELF, role = StaffRole.ACCOUNTS)
    public Uni<Response> changeLimits(@PathParam("player") String player, RoutingContext http, byte[] body) {
        return toLedger(player, Call.of(http, body));
    }

    @GET
    @Path("players/{player}/exclusions")
    @Access(value = Permission.SELF, paged = true)
    public Uni<Response> exclusions(@PathParam("player") String player, RoutingContext http) {
        return toLedger(player, Call.of(http));
    }

    @POST
    @Path("players/{player}/exclusions")
    @Access(value = Permission.SELF, role = StaffRole.ACCOUNTS)
    public Uni<Response> exclude(@PathParam("player") String player, RoutingContext http, byte[] body) {
        return toLedger(player, Call.of(http, body));
    }

    private Uni<Response> toLedger(String player, Call call) {
        return players.require(player, call.caller()).chain(() -> services.forward(InnerService.LEDGER, call));
    }
}
