package alfonso.lobby.tournaments;

import alfonso.gamelog.crypto.Hash;
import alfonso.gamelog.crypto.Seed;
import alfonso.lobby.settings.LobbySettings;
import alfonso.messages.access.PlayerIds;
import alfonso.messages.money.Currencies;
import alfonso.platform.web.ForwardedCall;
import alfonso.platform.web.Page;
import alfonso.platform.web.Paging;
import alfonso.platform.web.Parameters;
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
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Tournaments and their entries. */
@Path("/v1/tournaments")
public class TournamentsResource {

    public record EntryRequest(
            @Nullable Hash commitment, @Nullable Hash drawCommitment) {}

    public record CommitmentRequest(Hash commitment) {}

    public record SeedRequest(Seed seed) {}

    private final Tournaments tournaments;
    private final TournamentReader reader;
    private final Currencies currencies;
    private final LobbySettings settings;
    private final RequestBodies bodies;

    TournamentsResource(
            Tournaments tournaments,
            TournamentReader reader,
            Currencies currencies,
            LobbySettings settings,
            RequestBodies bodies) {
        this.tournaments = tournaments;
        this.reader = reader;
        this.currencies = currencies;
        this.settings = settings;
        this.bodies = bodies;
    }

    @POST
    public Response create(@BeanParam ForwardedCall call, byte[] body) {
        TournamentRequest request = bodies.read(body, TournamentRequest.class);
        return tournaments
                .create(
                        request,
                        currencies.require(request.currency()),
                        settings.rakeBps(),
                        call.caller(),
                        call.claim())
                .toResponse();
    }

    @GET
    public Page<TournamentView> list(
            @QueryParam("status") @Nullable String status,
            @QueryParam("player") @Nullable String player,
            @BeanParam ForwardedCall call,
            @BeanParam Paging paging) {
        return reader.tournaments(
                Parameters.choice("status", status, TournamentView.Status.class),
                Optional.ofNullable(player).map(id -> PlayerIds.require("player", id)),
                call.caller(),
                paging);
    }

    @GET
    @Path("{id}")
    public TournamentView get(@PathParam("id") String id, @BeanParam ForwardedCall call) {
        return reader.tournament(idOf(id), call.caller());
    }

    @DELETE
    @Path("{id}")
    public Response cancel(@PathParam("id") String id, @BeanParam ForwardedCall call) {
        return tournaments.cancel(idOf(id), call.caller()).toResponse();
    }

    @POST
    @Path("{id}/entries")
    public Response enter(@PathParam("id") String id, @BeanParam ForwardedCall call, byte[] body) {
        EntryRequest request = bodies.read(body, EntryRequest.class);
        return tournaments
                .enter(idOf(id), request.commitment(), request.drawCommitment(), call.caller(), call.claim())
                .toResponse();
    }

    @DELETE
    @Path("{id}/entries/{player}")
    public Response leave(
            @PathParam("id") String id, @PathParam("player") String player, @BeanParam ForwardedCall call) {
        return tournaments
                .leave(idOf(id), PlayerIds.require("player", player), call.caller())
                .toResponse();
    }

    @PUT
    @Path("{id}/commitment")
    public Response commit(@PathParam("id") String id, @BeanParam ForwardedCall call, byte[] body) {
        return tournaments
                .commit(idOf(id), bodies.read(body, CommitmentRequest.class).commitment(), call.caller(), call.claim())
                .toResponse();
    }

    @POST
    @Path("{id}/seeds")
    public Response reveal(@PathParam("id") String id, @BeanParam ForwardedCall call, byte[] body) {
        return tournaments
                .reveal(idOf(id), bodies.read(body, SeedRequest.class).seed(), call.caller(), call.claim())
                .toResponse();
    }

    private static UUID idOf(String text) {
        return Parameters.id("tournament", text);
    }
}
