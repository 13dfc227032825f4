package alfonso.lobby.tables;

import alfonso.lobby.players.Profiles;
import alfonso.lobby.players.Viewers;
import alfonso.lobby.seats.domain.Effects;
import alfonso.lobby.seats.domain.Reservation;
import alfonso.lobby.tables.domain.Table;
import alfonso.messages.access.Caller;
import alfonso.messages.access.Viewer;
import alfonso.messages.problems.ProblemException;
import alfonso.platform.store.transaction.Database;
import alfonso.platform.web.Page;
import alfonso.platform.web.Paging;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Shows tables to those who may see them. */
@Singleton
public final class TableReader {

    private final Database database;
    private final Viewers viewers;
    private final Profiles profiles;
    private final TableSearch search;

    TableReader(Database database, Viewers viewers, Profiles profiles, TableSearch search) {
        this.database = database;
        this.viewers = viewers;
        this.profiles = profiles;
        this.search = search;
    }

    public TableView table(UUID id, Caller caller) {
        return database.read(() -> {
                    Viewer viewer = viewers.of(caller);
                    return visible(id, viewer).map(row -> show(row.toTable(), viewer));
                })
                .orElseThrow(() -> ProblemException.notFound("table", id));
    }

    public Page<TableView> tables(TableSearch.Filter filter, Caller caller, Paging paging) {
        return database.read(() -> {
            Viewer viewer = viewers.of(caller);
            Page<Table> page = search.find(filter, viewer, paging);
            Map<String, String> names = seatedAt(page.items()).namesFor(viewer);
            return page.map(table -> TableView.of(table, names));
        });
    }

    static Optional<TableRow> visible(UUID id, Viewer viewer) {
        return TableRow.withId(id).filter(row -> row.isSeenBy(viewer));
    }

    TableView show(Table table, Viewer viewer) {
        return TableView.of(table, seatedAt(List.of(table)).namesFor(viewer));
    }

    /** Shows each call its table, with one query for all the names. */
    Function<Effects.Grant, Object> showing(List<Table> tables) {
        Profiles.Found seated = seatedAt(tables);
        Map<UUID, Table> byId = tables.stream().collect(Collectors.toMap(Table::id, table -> table));
        return grant -> TableView.of(
                Objects.requireNonNull(byId.get(grant.subject())), seated.namesFor(viewers.ofSeated(grant.player())));
    }

    private Profiles.Found seatedAt(List<Table> tables) {
        return profiles.find(tables.stream()
                .flatMap(table -> table.seated().stream())
                .map(Reservation::player)
                .collect(Collectors.toSet()));
    }
}
