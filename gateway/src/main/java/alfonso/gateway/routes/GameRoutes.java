package alfonso.gateway.routes;

import alfonso.gamelog.crypto.Seed;
import alfonso.gateway.calls.Access;
import alfonso.gateway.calls.Call;
import alfonso.gateway.calls.Permission;
import alfonso.gateway.calls.Priority;
import alfonso.gateway.commands.CommandSender;
import alfonso.gateway.upstream.InnerService;
import alfonso.gateway.upstream.ServiceClient;
import alfonso.messages.GameCommand;
import alfonso.messages.access.StaffRole;
import alfonso.platform.web.Parameters;
import alfonso.platform.web.PlainText;
import alfonso.platform.web.RequestBodies;
import io.smallrye.mutiny.Uni;
import io.vertx.ext.web.RoutingContext;
import jakarta.validation.constraints.Min;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.Response;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Games are read from the rules service, and their inputs go through Kafka. */
@Path("/v1")
public class GameRoutes {

    public record SeedRequest(Seed seed) {}

    public record ActionRequest(
            @PlainText(max = 200) String action,
            @Min(0) @Nullable Long seq) {
        public ActionRequest {
            action = action.strip().toLowerCase(Locale.ROOT);
        }
    }

    public record VoidRequest(@PlainText(max = 1000) String note) {}

    private final ServiceClient services;
    private final CommandSender commands;
    private final RequestBodies bodies;

    GameRoutes(ServiceClient services, CommandSender commands, RequestBodies bodies) {
        this.services = services;
        this.commands = commands;
        this.bodies = bodies;
    }

    @GET
    @Path("games")
    @Access(
            value = Permission.ANYONE,
            priority = Priority.BROWSING,
            paged = true,
            query = {"player", "rules", "status", "turn", "from", "to"})
    public Uni<Response> games(RoutingContext http) {
        return services.forward(InnerService.RULES, Call.of(http));
    }

    @GET
    @Path("games/{id}")
    @Access(value = Permission.ANYONE, priority = Priority.WATCHING, query = "at")
    public Uni<Response> game(RoutingContext http) {
        return services.forward(InnerService.RULES, Call.of(http));
    }

    @POST
    @Path("games/{id}/seed")
    @Access(value = Permission.PLAYER, priority = Priority.MOVING)
    public Uni<Response> revealSeed(@PathParam("id") String id, RoutingContext http, byte[] body) {
        Call call = Call.of(http, body);
        SeedRequest request = bodies.read(body, SeedRequest.class);
        return commands.carryOut(
                call,
                new GameCommand.RevealSeed(
                        Parameters.id("game", id), call.claim(), call.caller().playerId(), request.seed()));
    }

    @POST
    @Path("games/{id}/actions")
    @Access(value = Permission.PLAYER, priority = Priority.MOVING)
    public Uni<Response> act(@PathParam("id") String id, RoutingContext http, byte[] body) {
        Call call = Call.of(http, body);
        ActionRequest request = bodies.read(body, ActionRequest.class);
        return commands.carryOut(
                call,
                new GameCommand.Act(
                        Parameters.id("game", id),
                        call.claim(),
                        call.caller().playerId(),
                        request.action(),
                        request.seq(),
                        request.seq() == null ? CommandSender.expiry() : null));
    }

    @POST
    @Path("games/{id}/void")
    @Access(value = Permission.STAFF, role = StaffRole.FLOOR, priority = Priority.MOVING)
    public Uni<Response> voidGame(@PathParam("id") String id, RoutingContext http, byte[] body) {
        Call call = Call.of(http, body);
        VoidRequest request = bodies.read(body, VoidRequest.class);
        return commands.carryOut(
                call,
                new GameCommand.VoidGame(
                        Parameters.id("game", id),
                        call.claim(),
                        request.note(),
                        call.caller().staffId().orElseThrow(),
                        CommandSender.expiry()));
    }
}
