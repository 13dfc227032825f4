package alfonso.gateway.routes;

import alfonso.gateway.calls.Access;
import alfonso.gateway.calls.Call;
import alfonso.gateway.calls.Permission;
import alfonso.gateway.upstream.InnerService;
import alfonso.gateway.upstream.ServiceClient;
import alfonso.messages.access.StaffRole;
import alfonso.platform.web.Parameters;
import io.smallrye.mutiny.Uni;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.Response;

/** The operator's tools for when something has gone wrong. */
@Path("/v1")
public class OperationsRoutes {

    private final ServiceClient services;

    OperationsRoutes(ServiceClient services) {
        this.services = services;
    }

    @GET
    @Path("services/{service}/parked")
    @Access(value = Permission.STAFF, paged = true)
    public Uni<Response> parked(@PathParam("service") String service, RoutingContext http) {
        return forwardTo(service, http);
    }

    @POST
    @Path("services/{service}/parked/{id}/redelivery")
    @Access(value = Permission.STAFF, role = StaffRole.SYSTEMS)
    public Uni<Response> redeliver(@PathParam("service") String service, RoutingContext http) {
        return forwardTo(service, http);
    }

    @DELETE
    @Path("services/{service}/parked/{id}")
    @Access(value = Permission.STAFF, role = StaffRole.SYSTEMS)
    public Uni<Response> discard(@PathParam("service") String service, RoutingContext http) {
        return forwardTo(service, http);
    }

    @POST
    @Path("ratings/recomputation")
    @Access(value = Permission.STAFF, role = StaffRole.FLOOR)
    public Uni<Response> recomputeRatings(RoutingContext http, byte[] body) {
        return services.forward(InnerService.LOBBY, Call.of(http, body));
    }

    private Uni<Response> forwardTo(String service, RoutingContext http) {
        return services.forward(
                Parameters.choice("service", service, InnerService.class).orElseThrow(), Call.of(http));
    }
}
