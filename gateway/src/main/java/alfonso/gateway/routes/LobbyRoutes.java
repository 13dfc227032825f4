package alfonso.gateway.routes;

import alfonso.gateway.calls.Access;
import alfonso.gateway.calls.Call;
import alfonso.gateway.calls.Permission;
import alfonso.gateway.calls.Priority;
import alfonso.gateway.upstream.InnerService;
import alfonso.gateway.upstream.ServiceClient;
import alfonso.messages.access.StaffRole;
import alfonso.messages.problems.ProblemCode;
import alfonso.messages.problems.ProblemException;
import alfonso.platform.web.Parameters;
import com.fasterxml.jackson.databind.JsonNode;
import io.smallrye.mutiny.Uni;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.Response;

/** The ways into a game: a table, a rematch or a ticket; and the terms that bound them. */
@Path("/v1")
public class LobbyRoutes {

    private final ServiceClient services;

    LobbyRoutes(ServiceClient services) {
        this.services = services;
    }

    @GET
    @Path("currencies/{code}/terms")
    @Access(Permission.ANYONE)
    public Uni<Response> terms(RoutingContext http) {
        return services.forward(InnerService.LOBBY, Call.of(http));
    }

    @PUT
    @Path("currencies/{code}/terms")
    @Access(value = Permission.STAFF, role = StaffRole.FLOOR)
    public Uni<Response> changeTerms(RoutingContext http, byte[] body) {
        return services.forward(InnerService.LOBBY, Call.of(http, body));
    }

    @POST
    @Path("tables")
    @Access(value = Permission.PLAYER_OR_STAFF, role = StaffRole.FLOOR)
    public Uni<Response> openTable(RoutingContext http, byte[] body) {
        return services.forward(InnerService.LOBBY, Call.of(http, body));
    }

    @GET
    @Path("tables")
    @Access(
            value = Permission.ANYONE,
            paged = true,
            query = {"status", "rules", "currency", "invited"})
    public Uni<Response> tables(RoutingContext http) {
        return services.forward(InnerService.LOBBY, Call.of(http));
    }

    @GET
    @Path("tables/{id}")
    @Access(value = Permission.ANYONE, priority = Priority.WATCHING)
    public Uni<Response> table(RoutingContext http) {
        return services.forward(InnerService.LOBBY, Call.of(http));
    }

    @DELETE
    @Path("tables/{id}")
    @Access(value = Permission.PLAYER_OR_STAFF, role = StaffRole.FLOOR)
    public Uni<Response> cancelTable(RoutingContext http) {
        return services.forward(InnerService.LOBBY, Call.of(http));
    }

    @POST
    @Path("tables/{id}/seats")
    @Access(Permission.PLAYER)
    public Uni<Response> sit(RoutingContext http, byte[] body) {
        return services.forward(InnerService.LOBBY, Call.of(http, body));
    }

    @DELETE
    @Path("tables/{id}/seats/{player}")
    @Access(value = Permission.SELF, role = StaffRole.FLOOR)
    public Uni<Response> leave(RoutingContext http) {
        return services.forward(InnerService.LOBBY, Call.of(http));
    }

    @DELETE
    @Path("tables/{id}/invitations/{player}")
    @Access(value = Permission.SELF, role = StaffRole.FLOOR)
    public Uni<Response> decline(RoutingContext http) {
        return services.forward(InnerService.LOBBY, Call.of(http));
    }

    /** The lobby hears of an ending a moment after the players do, so the rules service is asked. */
    @POST
    @Path("games/{id}/rematch")
    @Access(Permission.PLAYER)
    public Uni<Response> rematch(@PathParam("id") String id, RoutingContext http, byte[] body) {
        Call call = Call.of(http, body);
        return services.ask(InnerService.RULES, call.asking("/v1/games/" + Parameters.id("game", id)), JsonNode.class)
                .chain(game -> {
                    if (game.has("tournament")) {
                        throw new ProblemException(
                                ProblemCode.FORBIDDEN.because("a game of a tournament has no rematch"));
                    }
                    if (!game.has("result")) {
                        throw new ProblemException(ProblemCode.GAME_NOT_OVER.because(
                                "a rematch can be asked for once the game has ended"));
                    }
                    return services.forward(InnerService.LOBBY, call);
                });
    }

    @POST
    @Path("tickets")
    @Access(Permission.PLAYER)
    public Uni<Response> queue(RoutingContext http, byte[] body) {
        return services.forward(InnerService.LOBBY, Call.of(http, body));
    }

    @GET
    @Path("tickets")
    @Access(value = Permission.PLAYER_OR_STAFF, priority = Priority.WATCHING, paged = true, query = "player")
    public Uni<Response> tickets(RoutingContext http) {
        return services.forward(InnerService.LOBBY, Call.of(http));
    }

    @GET
    @Path("tickets/{id}")
    @Access(value = Permission.PLAYER_OR_STAFF, priority = Priority.WATCHING)
    public Uni<Response> ticket(RoutingContext http) {
        return services.forward(InnerService.LOBBY, Call.of(http));
    }

    @DELETE
    @Path("tickets/{id}")
    @Access(value = Permission.PLAYER_OR_STAFF, role = StaffRole.FLOOR)
    public Uni<Response> cancelTicket(RoutingContext http) {
        return services.forward(InnerService.LOBBY, Call.of(http));
    }
}
