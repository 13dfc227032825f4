package alfonso.rules.store;

import alfonso.gamelog.Status;
import alfonso.platform.store.Sql;
import alfonso.platform.web.Caller;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;

/** A search among the games that one caller may see, newest first. */
public final class ListingQuery {

    private final Caller caller;
    private final List<String> conditions = new ArrayList<>(List.of("true"));
    private final List<Object> values = new ArrayList<>();

    public ListingQuery(Caller caller) {
        this.caller = caller;
        if (caller.player() != null) {
            where("(viewers is null or ? = any (viewers))", caller.player());
        } else if (!caller.seesEverything()) {
            conditions.add("viewers is null");
        }
    }

    public void playedBy(String player) {
        where("players @> array[cast(? as text)]", player);
    }

    public void ofRules(String rules) {
        where("rules = ?", rules);
    }

    public void inStatus(Status status) {
        where("status = ?", status.name());
        if (status != Status.CLOSED) {
            // Spelled out so that a prepared plan can use the small index of open games.
            conditions.add("status <> 'CLOSED'");
        }
    }

    public void createdFrom(Instant from) {
        where("created_at >= ?", from.atOffset(ZoneOffset.UTC));
    }

    public void createdBefore(Instant to) {
        where("created_at < ?", to.atOffset(ZoneOffset.UTC));
    }

    public void olderThan(Instant createdAt, UUID game) {
        where("(created_at, game) < (?, ?)", createdAt.atOffset(ZoneOffset.UTC));
        values.add(game);
    }

    public List<Listing.Summary> first(int count, Sql sql) {
        String query = "select game from listings where %s order by created_at desc, game desc limit %d"
                .formatted(String.join(" and ", conditions), count);
        List<UUID> games = sql.values(query, UUID.class, values.toArray());
        return Listing.getSession().findMultiple(Listing.class, games).stream()
                .map(listing -> listing.summary(caller.seesEverything()))
                .toList();
    }

    private void where(String condition, Object value) {
        conditions.add(condition);
        values.add(value);
    }
}
