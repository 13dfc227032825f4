package alfonso.backoffice.feeds;

import static alfonso.platform.store.sql.Sql.column;

import alfonso.messages.FeedEntry;
import alfonso.messages.FeedEntry.Feed;
import alfonso.messages.json.RawJson;
import alfonso.platform.store.fence.CaughtUp;
import alfonso.platform.store.sql.Locks;
import alfonso.platform.store.sql.Sql;
import alfonso.platform.store.transaction.Transaction;
import alfonso.platform.web.Page;
import alfonso.platform.web.Paging;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The activity and the events. Writers take turns, so positions commit in their order and a reader can miss none. */
@Singleton
public final class Feeds {
    private static final String INSERT = """
            insert into feed_entries (id, feed, position, at, type, body) select * from unnest(?, ?, ?, ?, ?, ?)
            on conflict do nothing returning id""";

    /** An entry that has no position yet. */
    public record Draft(UUID id, Feed feed, Instant at, String type, Object body) {}

    private final Sql sql;
    private final Locks locks;

    Feeds(Sql sql, Locks locks) {
        this.sql = sql;
        this.locks = locks;
    }

    /** Holds until the transaction ends. */
    public void lock() {
        locks.take("feeds");
    }

    /** Passes over those that it has. The caller holds the {@link #lock}. */
    public void append(List<Draft> drafts, Transaction transaction) {
        if (drafts.isEmpty()) {
            return;
        }
        Set<UUID> known = new HashSet<>(sql.idsAmong(
                "select id from feed_entries where id = any (?)",
                drafts.stream().map(Draft::id).toList()));
        Iterator<Long> positions = sql.values(
                        "select nextval('feed_positions') from generate_series(1, ?) order by 1",
                        Long.class,
                        drafts.size())
                .iterator();
        List<FeedEntry> entries = new ArrayList<>();
        for (Draft draft : drafts) {
            if (known.add(draft.id())) {
                entries.add(new FeedEntry(
                        draft.id(),
                        draft.feed(),
                        positions.next(),
                        draft.at(),
                        draft.type(),
                        RawJson.of(draft.body())));
            }
        }
        store(entries);
        entries.forEach(transaction::publish);
    }

    /** Tells how many it lacked. */
    public int store(List<FeedEntry> entries) {
        return sql.values(
                        INSERT,
                        UUID.class,
                        column(entries, FeedEntry::key, UUID[]::new),
                        column(entries, entry -> entry.feed().name(), String[]::new),
                        column(entries, FeedEntry::position, Long[]::new),
                        column(entries, FeedEntry::at, Instant[]::new),
                        column(entries, FeedEntry::type, String[]::new),
                        column(entries, entry -> entry.body().text(), String[]::new))
                .size();
    }

    /**
     * Oldest first, the cursor is always the place to resume. Newest first, it ends like any list's.
     *
     * @param equal values by column, whose names are constants
     */
    public Page<FeedEntry> read(Feed feed, Map<String, String> equal, FeedOrder order, Paging paging) {
        boolean newestFirst = order.isNewestFirst();
        long cursor = paging.position().orElse(newestFirst ? Long.MAX_VALUE : 0);
        String conditions =
                equal.keySet().stream().map(name -> name + " = ? and ").collect(Collectors.joining());
        List<FeedEntry> entries = sql.query(
                "select * from feed_entries where %sfeed = ? and position %s limit ?"
                        .formatted(conditions, newestFirst ? "< ? order by position desc" : "> ? order by position"),
                Feeds::entry,
                Stream.concat(
                                equal.values().stream(),
                                Stream.of(feed.name(), cursor, newestFirst ? paging.probeSize() : paging.size()))
                        .toArray());
        return newestFirst
                ? paging.page(entries, FeedEntry::position, entry -> entry)
                : Page.ofFeed(entries, cursor, FeedEntry::position);
    }

    public long lastPosition(Feed feed) {
        return sql.values("select coalesce(max(position), 0) from feed_entries where feed = ?", Long.class, feed.name())
                .get(0);
    }

    public void forEachPage(Consumer<List<FeedEntry>> work) {
        sql.forEachPage("select * from feed_entries", Feeds::entry, work);
    }

    /** A reader may hold a cursor from a history that is lost. Microseconds outrun any that was ever given out. */
    void afterCatchingUp(@Observes CaughtUp caughtUp) {
        sql.execute(
                "select setval('feed_positions', greatest(nextval('feed_positions'), ?, ?, cast(extract(epoch from now()) * 1000000 as bigint)))",
                lastPosition(Feed.ACTIVITY),
                lastPosition(Feed.EVENTS));
    }

    private static FeedEntry entry(ResultSet row) throws SQLException {
        return new FeedEntry(
                row.getObject("id", UUID.class),
                Feed.valueOf(row.getString("feed")),
                row.getLong("position"),
                Sql.time(row, "at"),
                row.getString("type"),
                new RawJson(row.getString("body")));
    }
}
