package alfonso.lobby.ratings;

import alfonso.games.Rules;
import alfonso.games.catalogue.Catalogue;
import alfonso.messages.problems.ProblemCode;
import alfonso.platform.web.Bodies;
import alfonso.platform.web.Forwarded;
import alfonso.platform.web.Page;
import alfonso.platform.web.Paging;
import alfonso.platform.web.Parameters;
import alfonso.platform.web.ProblemException;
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
    private final Bodies bodies;

    RatingsResource(Leaderboards leaderboards, Ratings ratings, Bodies bodies) {
        this.leaderboards = leaderboards;
        this.ratings = ratings;
        this.bodies = bodies;
    }

    @GET
    @Path("leaderboards/{rules}")
    public Page<Standing> leaderboard(
            @PathParam("rules") String rules, @BeanParam Forwarded call, @BeanParam Paging paging) {
        Rules game = Catalogue.find(rules)
                .orElseThrow(unknown -> new ProblemException(ProblemCode.NOT_FOUND.because(unknown)));
        return leaderboards.of(game, call.caller(), paging);
    }

    @GET
    @Path("players/{id}/ratings")
    public Page<RatingView> ofPlayer(@PathParam("id") String id, @BeanParam Forwarded call, @BeanParam Paging paging) {
        return paging.slice(leaderboards.ratingsOf(Parameters.player("id", id), call.caller()));
    }

    @POST
    @Path("ratings/recomputation")
    public Response recompute(@BeanParam Forwarded call, byte[] body) {
        bodies.read(body, Bodies.Empty.class);
        return ratings.recompute(call.claim()).toResponse();
    }
}
