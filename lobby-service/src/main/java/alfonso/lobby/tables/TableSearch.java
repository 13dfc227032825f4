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

    private static final String AWAITS_ANSWER =
            "phase = 'OPEN' and ? = any (invite || reserved_for) and ? <> all (sitters || declined) and creator is distinct from ?";

    private final Sql sql;

    TableSearch(Sql sql) {
        this.sql = sql;
    }

    /** With an {@code invitee}, only the tables that wait for that player's answer. */
    public record Filter(
            List<Table.Phase> phases,
            @Nullable String rules,
            @Nullable String currency,
            @Nullable String invitee) {}

    public Page<Table> find(Filter filter, Viewer viewer, Paging paging) {
        List<Table.Phase> phases = filter.phases();
        PagedQuery search = new PagedQuery("tables", "id", List.of("position"));
        search.where(
                phases.stream().map(phase -> "'" + phase + "'").collect(Collectors.joining(", ", "phase in (", ")")));
        paging.position().ifPresent(before -> search.where("position < ?", before));
        if (filter.rules() != null) {
            search.where("rules = ?", filter.rules());
        }
        if (filter.currency() != null) {
            search.where("currency = ?", filter.currency());
        }
        if (filter.invitee() != null) {
            search.where(AWAITS_ANSWER, filter.invitee(), filter.invitee(), filter.invitee());
        }
        narrow(search, viewer, phases.contains(Table.Phase.OPEN));
        return paging.page(search.first(TableRow.class, paging.probeSize(), sql), TableRow::position, row -> row)
                .filter(row -> row.isSeenBy(viewer))
                .map(TableRow::toTable);
    }

    private static void narrow(PagedQuery search, Viewer viewer, boolean open) {
        // An open rematch has no seat for others, so it is not offered to them.
        String forAll = open ? "invite is null and rematch_of is null" : "invite is null";
        if (viewer.seesEverything()) {
            search.either("true");
        } else if (open && viewer.seesOpenTables()) {
            search.either(forAll);
        } else {
            viewer.publicCurrencies().forEach(code -> search.either(forAll + " and currency = ?", code));
        }
        if (viewer.player() != null) {
            search.either("parties @> array[cast(? as varchar)]", viewer.player());
            search.either("reserved_for @> array[cast(? as varchar)]", viewer.player());
        }
    }
}
