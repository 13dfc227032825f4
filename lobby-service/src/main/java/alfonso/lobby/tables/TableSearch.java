package alfonso.lobby.tables;

import alfonso.lobby.tables.domain.Table;
import alfonso.messages.access.Viewer;
import alfonso.platform.store.sql.PagedQuery;
import alfonso.platform.store.sql.Sql;
import alfonso.platform.web.Page;
import alfonso.platform.web.Paging;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Finds the newest tables among those that a viewer may see. */
@Singleton
public final class TableSearch {

    private final Sql sql;

    TableSearch(Sql sql) {
        this.sql = sql;
    }

    public Page<Table> find(
            List<Table.Phase> phases, @Nullable String rules, @Nullable String currency, Viewer viewer, Paging paging) {
        PagedQuery search = new PagedQuery("tables", "id", List.of("position"));
        search.where(
                phases.stream().map(phase -> "'" + phase + "'").collect(Collectors.joining(", ", "phase in (", ")")));
        paging.position().ifPresent(before -> search.where("position < ?", before));
        if (rules != null) {
            search.where("rules = ?", rules);
        }
        if (currency != null) {
            search.where("currency = ?", currency);
        }
        narrow(search, viewer, phases.contains(Table.Phase.OPEN));
        return paging.page(search.first(TableRow.class, paging.probeSize(), sql), TableRow::position, row -> row)
                .filter(row -> row.isSeenBy(viewer))
                .map(TableRow::toTable);
    }

    private static void narrow(PagedQuery search, Viewer viewer, boolean open) {
        if (viewer.seesEverything()) {
            search.either("true");
        } else if (open && viewer.seesOpenTables()) {
            search.either("invite is null");
        } else {
            viewer.publicCurrencies().forEach(code -> search.either("invite is null and currency = ?", code));
        }
        if (viewer.player() != null) {
            search.either("parties @> array[cast(? as varchar)]", viewer.player());
        }
    }
}
