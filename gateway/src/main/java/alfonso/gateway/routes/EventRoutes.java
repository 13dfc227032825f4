package alfonso.gateway.routes;

import alfonso.gateway.calls.Access;
import alfonso.gateway.calls.Call;
import alfonso.gateway.calls.Permission;
import alfonso.gateway.upstream.InnerService;
import alfonso.gateway.upstream.ServiceClient;
import alfonso.messages.access.StaffRole;
import io.smallrye.mutiny.Uni;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;

/** The operator's feed of events, and the webhooks that push it. */
@Path("/v1")
public class EventRoutes {

    private final ServiceClient services;

    EventRoutes(ServiceClient services) {
        this.services = services;
    }

    @GET
    @Path("events")
    @Access(value = Permission.STAFF, paged = true, query = "order")
    public Uni<Response> events(RoutingContext http) {
        return services.forward(InnerService.BACKOFFICE, Call.of(http));
    }

    @POST
    @Path("webhooks")
    @Access(value = Permission.STAFF, role = StaffRole.SYSTEMS)
    public Uni<Response> addWebhook(RoutingContext http, byte[] body) {
        return services.forward(InnerService.BACKOFFICE, Call.of(http, body));
    }

    @GET
    @Path("webhooks")
    @Access(value = Permission.STAFF, paged = true)
    public Uni<Response> webhooks(RoutingContext http) {
        return services.forward(InnerService.BACKOFFICE, Call.of(http));
    }

    @GET
    @Path("webhooks/{id}")
    @Access(Permission.STAFF)
    public Uni<Response> webhook(RoutingContext http) {
        return services.forward(InnerService.BACKOFFICE, Call.of(http));
    }

    @DELETE
    @Path("webhooks/{id}")
    @Access(value = Permission.STAFF, role = StaffRole.SYSTEMS)
    public Uni<Response> removeWebhook(RoutingContext http) {
        return services.forward(InnerService.BACKOFFICE, Call.of(http));
    }

    @POST
    @Path("webhooks/{id}/secret")
    @Access(value = Permission.STAFF, role = StaffRole.SYSTEMS)
    public Uni<Response> changeSecret(RoutingContext http, byte[] body) {
        return services.forward(InnerService.BACKOFFICE, Call.of(http, body));
    }

    @GET
    @Path("webhooks/{id}/deliveries")
    @Access(value = Permission.STAFF, paged = true, query = "status")
    public Uni<Response> deliveries(RoutingContext http) {
        return services.forward(InnerService.BACKOFFICE, Call.of(http));
    }

    @POST
    @Path("webhooks/{id}/deliveries/{event}/redelivery")
    @Access(value = Permission.STAFF, role = StaffRole.SYSTEMS)
    public Uni<Response> redeliver(RoutingContext http, byte[] body) {
        return services.forward(InnerService.BACKOFFICE, Call.of(http, body));
    }
}
