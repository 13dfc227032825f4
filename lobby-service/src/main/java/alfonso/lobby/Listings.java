package alfonso.lobby;

import alfonso.lobby.api.TableView;
import alfonso.lobby.api.TicketView;
import alfonso.lobby.domain.Reservation;
import alfonso.lobby.domain.Table;
import alfonso.lobby.domain.Ticket;
import alfonso.lobby.store.PlayerRow;
import alfonso.lobby.store.TableRow;
import alfonso.lobby.store.TicketRow;
import alfonso.messages.ProblemCode;
import alfonso.platform.store.Database;
import alfonso.platform.web.Caller;
import alfonso.platform.web.Page;
import alfonso.platform.web.Paging;
import alfonso.platform.web.ProblemException;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Shows tables and tickets to those who may see them. */
@Singleton
public final class Listings {

    private final Database database;

    Listings(Database database) {
        this.database = database;
    }

    public TableView table(UUID id, Caller caller) {
        return database.read(() -> visible(id, caller).map(row -> show(row.toTable())))
                .orElseThrow(() -> ProblemException.notFound("table", id));
    }

    public Page<TableView> tables(
            TableView.Status status, @Nullable String rules, @Nullable String currency, Caller caller, Paging paging) {
        return database.read(() -> {
            Page<Table> page = paging.page(
                    TableRow.listed(status.phases(), rules, currency, caller, paging),
                    TableRow::position,
                    TableRow::toTable);
            Map<String, String> names = namesAt(page.items());
            return new Page<>(
                    page.items().stream()
                            .map(table -> TableView.of(table, names))
                            .toList(),
                    page.next());
        });
    }

    public Ticket ticket(UUID id, Caller caller) {
        Ticket ticket = database.read(() -> TicketRow.withId(id).map(TicketRow::toTicket))
                .filter(found -> !found.isBot() && found.phase() != Ticket.Phase.ASKED)
                .orElseThrow(() -> ProblemException.notFound("ticket", id));
        requireOwner(ticket.player(), caller);
        return ticket;
    }

    /** With no {@code player}, a player's own, or for the operator and the auditor everybody's. */
    public Page<TicketView> tickets(@Nullable String player, Caller caller, Paging paging) {
        String owner = player == null ? caller.player() : player;
        requireOwner(owner, caller);
        return database.read(() -> paging.page(
                TicketRow.listed(owner, paging), TicketRow::position, row -> TicketView.of(row.toTicket())));
    }

    static Optional<TableRow> visible(UUID id, Caller caller) {
        return TableRow.withId(id).filter(row -> {
            Table table = row.toTable();
            return table.phase() != Table.Phase.FORMING
                    && caller.maySee(table.plan().viewers());
        });
    }

    static TableView show(Table table) {
        return TableView.of(table, namesAt(List.of(table)));
    }

    /** By id, with one query for all the names. */
    static Map<UUID, TableView> show(List<Table> tables) {
        Map<String, String> names = namesAt(tables);
        return tables.stream().collect(Collectors.toMap(Table::id, table -> TableView.of(table, names)));
    }

    private static Map<String, String> namesAt(List<Table> tables) {
        return PlayerRow.names(tables.stream()
                .flatMap(table -> table.seated().stream())
                .map(Reservation::player)
                .collect(Collectors.toSet()));
    }

    private static void requireOwner(@Nullable String owner, Caller caller) {
        if (!caller.seesEverything() && (owner == null || !owner.equals(caller.player()))) {
            throw new ProblemException(
                    ProblemCode.FORBIDDEN.because("a ticket is for its player and the operator alone"));
        }
    }
}
