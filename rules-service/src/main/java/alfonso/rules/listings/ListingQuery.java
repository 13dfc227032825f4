package alfonso.rules.listings;

import alfonso.gamelog.referee.Status;
import alfonso.messages.access.Viewer;
import alfonso.platform.store.sql.PagedQuery;
import alfonso.platform.store.sql.Sql;
import java.time.Instant;
import java.util.List;
import java.util.UUID;

/** A search among the games that one viewer may see, newest first. */
public final class ListingQuery {

    private final Viewer viewer;
    private final PagedQuery search = new PagedQuery("listings", "game", List.of("created_at", "game"));

    public ListingQuery(Viewer viewer) {
        this.viewer = viewer;
        if (viewer.seesEverything()) {
            search.either("true");
        } else {
            for (String code : viewer.publicCurrencies()) {
                search.either("viewers is null and currency = ?", code);
                search.either("fee_currency = ?", code);
            }
        }
        if (viewer.player() != null) {
            search.either("parties @> array[cast(? as text)]", viewer.player());
        }
    }

    public void playedBy(String player) {
        search.where("players @> array[cast(? as text)]", player);
    }

    /** Those that wait for an action or a seed of that player's. */
    public void awaiting(String player) {
        search.where(
                "status <> 'CLOSED' and exists (select from heads where heads.game = listings.game and ? = any (awaited))",
                player);
    }

    public void ofRules(String rules) {
        search.where("rules = ?", rules);
    }

    public void inStatus(Status status) {
        search.where("status = ?", status.name());
        if (status != Status.CLOSED) {
            // Spelled out so that a prepared plan can use the small index of open games.
            search.where("status <> 'CLOSED'");
        }
    }

    public void createdFrom(Instant from) {
        search.where("created_at >= ?", from);
    }

    public void createdBefore(Instant to) {
        search.where("created_at < ?", to);
    }

    public void olderThan(Instant createdAt, UUID game) {
        search.where("(created_at, game) < (?, ?)", createdAt, game);
    }

    public List<ListingRow.Summary> first(int count, Sql sql) {
        return search.first(ListingRow.class, count, sql).stream()
                .flatMap(listing -> listing.summaryFor(viewer).stream())
                .toList();
    }
}
