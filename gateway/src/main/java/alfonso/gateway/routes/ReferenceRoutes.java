package alfonso.gateway.routes;

import alfonso.gamelog.signing.KeySet;
import alfonso.gateway.calls.Access;
import alfonso.gateway.calls.Call;
import alfonso.gateway.calls.Permission;
import alfonso.gateway.calls.Priority;
import alfonso.gateway.upstream.InnerService;
import alfonso.gateway.upstream.ServiceClient;
import alfonso.platform.web.Answer;
import io.smallrye.mutiny.Uni;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.stream.Stream;

/** What anyone may look up. */
@Path("/v1")
public class ReferenceRoutes {

    private final ServiceClient services;

    ReferenceRoutes(ServiceClient services) {
        this.services = services;
    }

    @GET
    @Path("rules")
    @Access(value = Permission.ANYONE, paged = true)
    public Uni<Response> rules(RoutingContext http) {
        return services.forward(InnerService.RULES, Call.of(http));
    }

    @GET
    @Path("currencies")
    @Access(value = Permission.ANYONE, paged = true)
    public Uni<Response> currencies(RoutingContext http) {
        return services.forward(InnerService.LOBBY, Call.of(http));
    }

    @GET
    @Path("leaderboards/{rules}")
    @Access(value = Permission.ANYONE, priority = Priority.BROWSING, paged = true)
    public Uni<Response> leaderboard(RoutingContext http) {
        return services.forward(InnerService.LOBBY, Call.of(http));
    }

    @GET
    @Path("names")
    @Access(value = Permission.ANYONE, query = "players")
    public Uni<Response> names(RoutingContext http) {
        return services.forward(InnerService.LOBBY, Call.of(http));
    }

    @GET
    @Path("dice/statistics")
    @Access(value = Permission.ANYONE, priority = Priority.BROWSING, paged = true)
    public Uni<Response> diceStatistics(RoutingContext http) {
        return services.forward(InnerService.DICE, Call.of(http));
    }

    /** Both services' keys or neither: half a set would make sound logs look forged. */
    @GET
    @Path("keys")
    @Access(value = Permission.ANYONE, priority = Priority.WATCHING)
    public Uni<Response> keys(RoutingContext http) {
        Call call = Call.of(http);
        return services.ask(InnerService.DICE, call, KeySet.class)
                .chain(dice -> services.ask(InnerService.LEDGER, call, KeySet.class)
                        .map(ledger -> new KeySet(Stream.concat(dice.keys().stream(), ledger.keys().stream())
                                .toList())))
                .map(keys -> Answer.ok(keys).toResponse());
    }
}
