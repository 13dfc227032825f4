package alfonso.gateway.routes;

import alfonso.gateway.calls.Access;
import alfonso.gateway.calls.Call;
import alfonso.gateway.calls.Permission;
import alfonso.gateway.calls.Priority;
import alfonso.gateway.streams.Streams;
import alfonso.gateway.upstream.InnerService;
import alfonso.gateway.upstream.ServiceClient;
import io.smallrye.mutiny.Uni;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;

/** What an outsider needs in order to check the whole house. */
@Path("/v1")
public class RegisterRoutes {
    private static final String FOR_A_YEAR = "public, max-age=31536000, immutable";

    private final ServiceClient services;
    private final Streams streams;

    RegisterRoutes(ServiceClient services, Streams streams) {
        this.services = services;
        this.streams = streams;
    }

    @GET
    @Path("register/key")
    @Access(value = Permission.ANYONE, priority = Priority.BROWSING)
    public Uni<Response> key(RoutingContext http) {
        return services.forward(InnerService.RULES, Call.of(http));
    }

    @GET
    @Path("register/checkpoint")
    @Access(value = Permission.ANYONE, priority = Priority.BROWSING)
    public Uni<Response> checkpoint(RoutingContext http) {
        return services.forward(InnerService.RULES, Call.of(http));
    }

    @GET
    @Path("register/tile/{tile:.+}")
    @Access(value = Permission.ANYONE, priority = Priority.BROWSING)
    public Uni<Response> tile(RoutingContext http) {
        return services.fetch(InnerService.RULES, Call.of(http))
                .invoke(() -> http.response().putHeader(HttpHeaders.CACHE_CONTROL, FOR_A_YEAR))
                .map(bytes ->
                        Response.ok(bytes, MediaType.APPLICATION_OCTET_STREAM).build());
    }

    @GET
    @Path("games/{id}/receipt")
    @Access(value = Permission.ANYONE, priority = Priority.BROWSING)
    public Uni<Response> receipt(RoutingContext http) {
        return services.forward(InnerService.RULES, Call.of(http));
    }

    @GET
    @Path("logs")
    @Access(value = Permission.ANYONE, priority = Priority.BROWSING, query = "games")
    public Uni<Response> logs(RoutingContext http) {
        return streams.download(InnerService.RULES, http, Uni.createFrom().voidItem());
    }
}
