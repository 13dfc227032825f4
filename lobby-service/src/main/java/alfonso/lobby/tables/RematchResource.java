package alfonso.lobby.tables;

import alfonso.platform.web.ForwardedCall;
import alfonso.platform.web.Parameters;
import alfonso.platform.web.RequestBodies;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.Response;

/** The one route of a game that is the lobby's. */
@Path("/v1/games/{id}/rematch")
public class RematchResource {

    private final Rematches rematches;
    private final RequestBodies bodies;

    RematchResource(Rematches rematches, RequestBodies bodies) {
        this.rematches = rematches;
        this.bodies = bodies;
    }

    @POST
    public Response ask(@PathParam("id") String id, @BeanParam ForwardedCall call, byte[] body) {
        TablesResource.SeatRequest request = bodies.read(body, TablesResource.SeatRequest.class);
        return rematches
                .ask(Parameters.id("game", id), request.commitment(), call.caller(), call.claim())
                .toResponse();
    }
}
