package alfonso.gateway.routes;

import alfonso.gateway.calls.Access;
import alfonso.gateway.calls.Call;
import alfonso.gateway.calls.Permission;
import alfonso.gateway.calls.Priority;
import alfonso.gateway.streams.Streams;
import alfonso.gateway.upstream.InnerService;
import alfonso.gateway.upstream.ServiceClient;
import alfonso.messages.access.StaffRole;
import alfonso.platform.web.Parameters;
import io.smallrye.mutiny.Uni;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.Response;

/** Tournaments and their entries. */
@Path("/v1/tournaments")
public class TournamentRoutes {

    private final ServiceClient services;
    private final Streams streams;

    TournamentRoutes(ServiceClient services, Streams streams) {
        this.services = services;
        this.streams = streams;
    }

    @POST
    @Access(value = Permission.STAFF, role = StaffRole.FLOOR)
    public Uni<Response> create(RoutingContext http, byte[] body) {
        return services.forward(InnerService.LOBBY, Call.of(http, body));
    }

    @GET
    @Access(
            value = Permission.ANYONE,
            paged = true,
            query = {"status", "player"})
    public Uni<Response> list(RoutingContext http) {
        return services.forward(InnerService.LOBBY, Call.of(http));
    }

    @GET
    @Path("{id}")
    @Access(value = Permission.ANYONE, priority = Priority.WATCHING)
    public Uni<Response> read(RoutingContext http) {
        return services.forward(InnerService.LOBBY, Call.of(http));
    }

    @DELETE
    @Path("{id}")
    @Access(value = Permission.STAFF, role = StaffRole.FLOOR)
    public Uni<Response> cancel(RoutingContext http) {
        return services.forward(InnerService.LOBBY, Call.of(http));
    }

    @POST
    @Path("{id}/entries")
    @Access(Permission.PLAYER)
    public Uni<Response> enter(RoutingContext http, byte[] body) {
        return services.forward(InnerService.LOBBY, Call.of(http, body));
    }

    @DELETE
    @Path("{id}/entries/{player}")
    @Access(value = Permission.SELF, role = StaffRole.FLOOR)
    public Uni<Response> leave(RoutingContext http) {
        return services.forward(InnerService.LOBBY, Call.of(http));
    }

    @PUT
    @Path("{id}/commitment")
    @Access(value = Permission.PLAYER, priority = Priority.MOVING)
    public Uni<Response> commit(RoutingContext http, byte[] body) {
        return services.forward(InnerService.LOBBY, Call.of(http, body));
    }

    @POST
    @Path("{id}/seeds")
    @Access(value = Permission.PLAYER, priority = Priority.MOVING)
    public Uni<Response> reveal(RoutingContext http, byte[] body) {
        return services.forward(InnerService.LOBBY, Call.of(http, body));
    }

    @GET
    @Path("{id}/stream")
    @Access(value = Permission.ANYONE, priority = Priority.WATCHING, stream = true)
    public Uni<Void> stream(@PathParam("id") String id, RoutingContext http) {
        return streams.tournament(http, Parameters.id("tournament", id));
    }
}
