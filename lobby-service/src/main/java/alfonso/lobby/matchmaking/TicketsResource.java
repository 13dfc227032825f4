package alfonso.lobby.matchmaking;

import alfonso.messages.access.PlayerIds;
import alfonso.platform.web.ForwardedCall;
import alfonso.platform.web.Page;
import alfonso.platform.web.Paging;
import alfonso.platform.web.Parameters;
import alfonso.platform.web.RequestBodies;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.Response;
import org.jspecify.annotations.Nullable;

/** Matchmaking. */
@Path("/v1/tickets")
public class TicketsResource {

    private final Tickets tickets;
    private final TicketReader reader;
    private final RequestBodies bodies;

    TicketsResource(Tickets tickets, TicketReader reader, RequestBodies bodies) {
        this.tickets = tickets;
        this.reader = reader;
        this.bodies = bodies;
    }

    @POST
    public Response create(@BeanParam ForwardedCall call, byte[] body) {
        return tickets.create(
                        bodies.read(body, TicketRequest.class), call.caller().playerId(), call.claim())
                .toResponse();
    }

    @GET
    public Page<TicketView> list(
            @QueryParam("player") @Nullable String player, @BeanParam ForwardedCall call, @BeanParam Paging paging) {
        return reader.tickets(player == null ? null : PlayerIds.require("player", player), call.caller(), paging);
    }

    @GET
    @Path("{id}")
    public TicketView get(@PathParam("id") String id, @BeanParam ForwardedCall call) {
        return TicketView.of(reader.ticket(Parameters.id("ticket", id), call.caller()));
    }

    @DELETE
    @Path("{id}")
    public TicketView cancel(@PathParam("id") String id, @BeanParam ForwardedCall call) {
        return tickets.cancel(Parameters.id("ticket", id), call.caller());
    }
}
