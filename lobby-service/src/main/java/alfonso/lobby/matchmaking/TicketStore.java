package alfonso.lobby.matchmaking;

import alfonso.platform.store.sql.PagedQuery;
import alfonso.platform.store.sql.Sql;
import alfonso.platform.web.Paging;
import jakarta.inject.Singleton;
import java.util.Collection;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The stored tickets. */
@Singleton
final class TicketStore {

    private final Sql sql;

    TicketStore(Sql sql) {
        this.sql = sql;
    }

    List<TicketRow> inPool(UUID pool) {
        return sql.entities(TicketRow.class, "select id from tickets where live and pool = ? order by position", pool);
    }

    /** It loads no entity, so it may precede the lock. */
    List<UUID> livePools() {
        return sql.values("select distinct pool from tickets where live", UUID.class);
    }

    /** The same, for the pools of these tickets. */
    List<UUID> livePoolsOf(Collection<UUID> tickets) {
        return sql.idsAmong("select distinct pool from tickets where live and id = any (?)", tickets);
    }

    /** A seated ticket has left its pool, and nothing else changes it, so this needs no lock. */
    void showTicketsTheirGames(Collection<UUID> games) {
        sql.idsAmong(
                "update tickets set phase = 'MATCHED' where phase = 'SEATED' and game = any (?) returning id", games);
    }

    void cancelSeatedAt(Collection<UUID> tables) {
        sql.idsAmong(
                "update tickets set phase = 'CANCELLED', game = null where phase = 'SEATED' and game = any (?) returning id",
                tables);
    }

    List<TicketRow> awaitingLedger() {
        return sql.entities(TicketRow.class, "select id from tickets where live and phase = 'ASKED'");
    }

    /** The newest of people's tickets whose buy-in was held. The house's alone have no call. */
    List<TicketRow> listed(@Nullable String player, Paging paging) {
        PagedQuery query = new PagedQuery("tickets", "id", List.of("position"));
        query.either("call is not null and phase <> 'ASKED'");
        paging.position().ifPresent(before -> query.where("position < ?", before));
        if (player != null) {
            query.where("player = ?", player);
        }
        return query.first(TicketRow.class, paging.probeSize(), sql);
    }
}
