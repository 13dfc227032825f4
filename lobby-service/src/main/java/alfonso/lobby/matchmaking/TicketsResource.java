package alfonso.lobby.matchmaking;

import alfonso.lobby.tables.Listings;
import alfonso.platform.web.Bodies;
import alfonso.platform.web.Forwarded;
import alfonso.platform.web.Page;
import alfonso.platform.web.Paging;
import alfonso.platform.web.Parameters;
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
    private final Listings listings;
    private final Bodies bodies;

    TicketsResource(Tickets tickets, Listings listings, Bodies bodies) {
        this.tickets = tickets;
        this.listings = listings;
        this.bodies = bodies;
    }

    @POST
    public Response create(@BeanParam Forwarded call, byte[] body) {
        return tickets.create(
                        bodies.read(body, TicketRequest.class), call.caller().playerId(), call.claim())
                .toResponse();
    }

    @GET
    public Page<TicketView> list(
            @QueryParam("player") @Nullable String player, @BeanParam Forwarded call, @BeanParam Paging paging) {
        return listings.tickets(player == null ? null : Parameters.player("player", player), call.caller(), paging);
    }

    @GET
    @Path("{id}")
    public TicketView get(@PathParam("id") String id, @BeanParam Forwarded call) {
        return TicketView.of(listings.ticket(Parameters.id("ticket", id), call.caller()));
    }

    @DELETE
    @Path("{id}")
    public TicketView cancel(@PathParam("id") String id, @BeanParam Forwarded call) {
        return tickets.cancel(Parameters.id("ticket", id), call.caller());
    }
}
