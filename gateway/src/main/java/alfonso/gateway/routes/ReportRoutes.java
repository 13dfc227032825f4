package alfonso.gateway.routes;

import alfonso.gateway.calls.Access;
import alfonso.gateway.calls.Call;
import alfonso.gateway.calls.Permission;
import alfonso.gateway.upstream.InnerService;
import alfonso.gateway.upstream.ServiceClient;
import io.smallrye.mutiny.Uni;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;

/** What the back office works out from the logs. */
@Path("/v1")
public class ReportRoutes {

    private final ServiceClient services;

    ReportRoutes(ServiceClient services) {
        this.services = services;
    }

    @GET
    @Path("reports/revenue")
    @Access(
            value = Permission.STAFF,
            query = {"from", "to", "currency", "by", "format"})
    public Uni<Response> revenue(RoutingContext http) {
        return services.forward(InnerService.BACKOFFICE, Call.of(http));
    }

    @GET
    @Path("reports/pairs")
    @Access(
            value = Permission.STAFF,
            paged = true,
            query = {"from", "to", "currency", "player"})
    public Uni<Response> pairs(RoutingContext http) {
        return services.forward(InnerService.BACKOFFICE, Call.of(http));
    }
}
