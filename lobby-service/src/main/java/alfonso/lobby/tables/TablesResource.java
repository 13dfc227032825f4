package alfonso.lobby.tables;

import alfonso.gamelog.crypto.Hash;
import alfonso.games.catalogue.Catalogue;
import alfonso.messages.access.PlayerIds;
import alfonso.messages.money.Currencies;
import alfonso.messages.problems.ProblemException;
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

/** Tables and their seats. */
@Path("/v1/tables")
public class TablesResource {

    public record SeatRequest(@Nullable Hash commitment) {}

    private final Tables tables;
    private final TableReader reader;
    private final Currencies currencies;
    private final RequestBodies bodies;

    TablesResource(Tables tables, TableReader reader, Currencies currencies, RequestBodies bodies) {
        this.tables = tables;
        this.reader = reader;
        this.currencies = currencies;
        this.bodies = bodies;
    }

    @POST
    public Response create(@BeanParam ForwardedCall call, byte[] body) {
        return tables.create(bodies.read(body, TableRequest.class), call.caller(), call.claim())
                .toResponse();
    }

    @GET
    public Page<TableView> list(
            @QueryParam("status") @Nullable String status,
            @QueryParam("rules") @Nullable String rules,
            @QueryParam("currency") @Nullable String currency,
            @QueryParam("invited") @Nullable String invited,
            @BeanParam ForwardedCall call,
            @BeanParam Paging paging) {
        boolean invitations = Parameters.flag("invited", invited);
        if (invitations && call.caller().player() == null) {
            throw ProblemException.invalid(
                    "invited=true lists the caller's own invitations, and so needs a player's token");
        }
        var filter = new TableSearch.Filter(
                Parameters.choice("status", status, TableView.Status.class)
                        .orElse(TableView.Status.OPEN)
                        .phases(),
                rules == null
                        ? null
                        : Catalogue.find(rules)
                                .orElseThrow(ProblemException::invalid)
                                .id(),
                currency == null ? null : currencies.require(currency).code(),
                invitations ? call.caller().player() : null);
        return reader.tables(filter, call.caller(), paging);
    }

    @GET
    @Path("{id}")
    public TableView get(@PathParam("id") String id, @BeanParam ForwardedCall call) {
        return reader.table(Parameters.id("table", id), call.caller());
    }

    @DELETE
    @Path("{id}")
    public Response cancel(@PathParam("id") String id, @BeanParam ForwardedCall call) {
        return tables.cancel(Parameters.id("table", id), call.caller()).toResponse();
    }

    @POST
    @Path("{id}/seats")
    public Response sit(@PathParam("id") String id, @BeanParam ForwardedCall call, byte[] body) {
        SeatRequest request = bodies.read(body, SeatRequest.class);
        return tables.sit(Parameters.id("table", id), request.commitment(), call.caller(), call.claim())
                .toResponse();
    }

    @DELETE
    @Path("{id}/invitations/{player}")
    public Response decline(
            @PathParam("id") String id, @PathParam("player") String player, @BeanParam ForwardedCall call) {
        return tables.decline(Parameters.id("table", id), PlayerIds.require("player", player), call.caller())
                .toResponse();
    }

    @DELETE
    @Path("{id}/seats/{player}")
    public Response leave(
            @PathParam("id") String id, @PathParam("player") String player, @BeanParam ForwardedCall call) {
        return tables.leave(Parameters.id("table", id), PlayerIds.require("player", player), call.caller())
                .toResponse();
    }
}
