package alfonso.lobby.ratings;

import alfonso.games.Rules;
import alfonso.games.catalogue.Catalogue;
import alfonso.messages.access.PlayerIds;
import alfonso.messages.problems.ProblemCode;
import alfonso.messages.problems.ProblemException;
import alfonso.platform.web.ForwardedCall;
import alfonso.platform.web.Page;
import alfonso.platform.web.Paging;
import alfonso.platform.web.RequestBodies;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.Response;

/** Leaderboards, and each player's ratings. */
@Path("/v1")
public class RatingsResource {

    private final Leaderboards leaderboards;
    private final Ratings ratings;
    private final RequestBodies bodies;

    RatingsResource(Leaderboards leaderboards, Ratings ratings, RequestBodies bodies) {
        this.leaderboards = leaderboards;
        this.ratings = ratings;
        this.bodies = bodies;
    }

    @GET
    @Path("leaderboards/{rules}")
    public Page<Standing> leaderboard(
            @PathParam("rules") String rules, @BeanParam ForwardedCall call, @BeanParam Paging paging) {
        Rules game = Catalogue.find(rules)
                .orElseThrow(unknown -> new ProblemException(ProblemCode.NOT_FOUND.because(unknown)));
        return leaderboards.of(game, call.caller(), paging);
    }

    @GET
    @Path("players/{id}/ratings")
    public Page<RatingView> ofPlayer(
            @PathParam("id") String id, @BeanParam ForwardedCall call, @BeanParam Paging paging) {
        return paging.slice(leaderboards.ratingsOf(PlayerIds.require("id", id), call.caller()));
    }

    @POST
    @Path("ratings/recomputation")
    public Response recompute(@BeanParam ForwardedCall call, byte[] body) {
        bodies.read(body, RequestBodies.Empty.class);
        return ratings.recompute(call.caller(), call.claim()).toResponse();
    }
}
