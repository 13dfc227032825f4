package alfonso.lobby.matchmaking;

import alfonso.lobby.matchmaking.domain.Ticket;
import alfonso.messages.access.Caller;
import alfonso.messages.problems.ProblemCode;
import alfonso.messages.problems.ProblemException;
import alfonso.platform.store.transaction.Database;
import alfonso.platform.web.Page;
import alfonso.platform.web.Paging;
import jakarta.inject.Singleton;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Shows tickets to their players and to staff. */
@Singleton
final class TicketReader {

    private final Database database;
    private final TicketStore store;

    TicketReader(Database database, TicketStore store) {
        this.database = database;
        this.store = store;
    }

    Ticket ticket(UUID id, Caller caller) {
        Ticket ticket = database.read(() -> TicketRow.withId(id).map(TicketRow::toTicket))
                .filter(found -> !found.isBot() && found.phase() != Ticket.Phase.ASKED)
                .orElseThrow(() -> ProblemException.notFound("ticket", id));
        requireOwner(ticket.player(), caller);
        return ticket;
    }

    /** With no {@code player}, a player's own, or for staff everybody's. */
    Page<TicketView> tickets(@Nullable String player, Caller caller, Paging paging) {
        String owner = player == null ? caller.player() : player;
        requireOwner(owner, caller);
        return database.read(() ->
                paging.page(store.listed(owner, paging), TicketRow::position, row -> TicketView.of(row.toTicket())));
    }

    private static void requireOwner(@Nullable String owner, Caller caller) {
        if (!caller.isStaff() && (owner == null || !owner.equals(caller.player()))) {
            throw new ProblemException(ProblemCode.FORBIDDEN.because("a ticket is for its player and staff alone"));
        }
    }
}
