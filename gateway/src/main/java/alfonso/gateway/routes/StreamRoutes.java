package alfonso.gateway.routes;

import alfonso.gateway.calls.Access;
import alfonso.gateway.calls.Permission;
import alfonso.gateway.calls.Priority;
import alfonso.gateway.streams.Interests;
import alfonso.gateway.streams.LogFormat;
import alfonso.gateway.streams.Streams;
import alfonso.platform.web.Parameters;
import io.smallrye.mutiny.Uni;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.HeaderParam;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.QueryParam;
import org.jspecify.annotations.Nullable;

/** The answers that are written piece by piece. */
@Path("/v1")
public class StreamRoutes {

    private static final String LAST_EVENT_ID = "Last-Event-ID";

    private final Streams streams;

    StreamRoutes(Streams streams) {
        this.streams = streams;
    }

    @GET
    @Path("games/{id}/log")
    @Access(value = Permission.ANYONE, priority = Priority.WATCHING, query = "after")
    public Uni<Void> log(@PathParam("id") String id, @QueryParam("after") @Nullable String after, RoutingContext http) {
        return streams.log(http, Parameters.id("game", id), seq("after", after), LogFormat.LINES);
    }

    /** A browser reconnects to the URL that it was given, so the header counts before the query. */
    @GET
    @Path("games/{id}/stream")
    @Access(value = Permission.ANYONE, priority = Priority.WATCHING, stream = true, query = "after")
    public Uni<Void> gameStream(
            @PathParam("id") String id,
            @QueryParam("after") @Nullable String after,
            @HeaderParam(LAST_EVENT_ID) @Nullable String lastEventId,
            RoutingContext http) {
        long resumeAfter =
                lastEventId == null || lastEventId.isEmpty() ? seq("after", after) : seq(LAST_EVENT_ID, lastEventId);
        return streams.log(http, Parameters.id("game", id), resumeAfter, LogFormat.STREAM);
    }

    @GET
    @Path("players/{player}/stream")
    @Access(value = Permission.SELF, priority = Priority.WATCHING, stream = true)
    public Uni<Void> playerStream(@PathParam("player") String player, RoutingContext http) {
        return streams.hints(http, player);
    }

    @GET
    @Path("stream")
    @Access(
            value = Permission.ANYONE,
            priority = Priority.WATCHING,
            stream = true,
            query = {"games", "tournaments"})
    public Uni<Void> stream(
            @QueryParam("games") @Nullable String games,
            @QueryParam("tournaments") @Nullable String tournaments,
            RoutingContext http) {
        return streams.everything(http, Interests.parse(games, tournaments));
    }

    private static long seq(String name, @Nullable String text) {
        return Parameters.number(name, text, 0, Long.MAX_VALUE).orElse(0);
    }
}
