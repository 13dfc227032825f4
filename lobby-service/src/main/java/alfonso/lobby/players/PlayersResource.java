package alfonso.lobby.players;

import alfonso.messages.access.PlayerIds;
import alfonso.messages.problems.ProblemException;
import alfonso.platform.web.ForwardedCall;
import alfonso.platform.web.Page;
import alfonso.platform.web.Paging;
import alfonso.platform.web.Parameters;
import alfonso.platform.web.PlainText;
import alfonso.platform.web.RequestBodies;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.Response;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Players, guests and their names. */
@Path("/v1")
public class PlayersResource {

    private static final int MAX_NAME = 64;

    public record PlayerRequest(
            @PlainText(max = MAX_NAME) @Nullable String name,
            @Nullable Boolean suspended) {}

    public record GuestRequest(@PlainText(max = MAX_NAME) String name) {}

    public record Named(String player, String name) {}

    private final Players players;
    private final RequestBodies bodies;
    private final PlayerSearch search;

    PlayersResource(Players players, RequestBodies bodies, PlayerSearch search) {
        this.players = players;
        this.bodies = bodies;
        this.search = search;
    }

    @GET
    @Path("players")
    public Page<PlayerView> list(@QueryParam("q") @Nullable String text, @BeanParam Paging paging) {
        return search.find(Parameters.text("q", text, MAX_NAME), paging);
    }

    @DELETE
    @Path("players/{id}")
    public PlayerView erase(@PathParam("id") String id, @BeanParam ForwardedCall call) {
        return players.erase(PlayerIds.require("id", id), call.caller());
    }

    @PUT
    @Path("players/{id}")
    public PlayerView put(@PathParam("id") String id, @BeanParam ForwardedCall call, byte[] body) {
        PlayerRequest request = bodies.read(body, PlayerRequest.class);
        if (request.name() == null && request.suspended() == null) {
            throw ProblemException.invalid("name or suspended is required");
        }
        return players.put(
                PlayerIds.require("id", id),
                request.name() == null ? null : request.name().strip(),
                request.suspended(),
                call.caller());
    }

    @GET
    @Path("players/{id}")
    public PlayerView get(@PathParam("id") String id) {
        return players.get(PlayerIds.require("id", id));
    }

    @POST
    @Path("players/{id}/tokens")
    public Response grantToken(@PathParam("id") String id, @BeanParam ForwardedCall call, byte[] body) {
        bodies.read(body, RequestBodies.Empty.class);
        return players.grantToken(PlayerIds.require("id", id), call.caller(), call.claim())
                .toResponse();
    }

    @DELETE
    @Path("players/{id}/tokens")
    public void endTokens(@PathParam("id") String id, @BeanParam ForwardedCall call) {
        players.endTokens(PlayerIds.require("id", id), call.caller());
    }

    @POST
    @Path("guests")
    public Response admitGuest(@BeanParam ForwardedCall call, byte[] body) {
        return players.admitGuest(bodies.read(body, GuestRequest.class).name().strip(), call.claim())
                .toResponse();
    }

    /** An id that names nobody whom the caller may see is left out, so a client may pass a game's seats as they are, bots and all. */
    @GET
    @Path("names")
    public Page<Named> names(@QueryParam("players") @Nullable String list, @BeanParam ForwardedCall call) {
        List<String> ids = Arrays.stream(Objects.requireNonNullElse(list, "").split(","))
                .map(String::strip)
                .distinct()
                .toList();
        if (ids.size() > Paging.MAX_SIZE) {
            throw ProblemException.invalid(
                    "players must list at most %d ids, not %d".formatted(Paging.MAX_SIZE, ids.size()));
        }
        Map<String, String> names =
                players.names(ids.stream().filter(PlayerIds::isValid).toList(), call.caller());
        return Page.whole(ids.stream()
                .flatMap(id -> Stream.ofNullable(names.get(id)).map(name -> new Named(id, name)))
                .toList());
    }
}
