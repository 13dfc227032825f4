package alfonso.backoffice.webhooks;

import alfonso.backoffice.feeds.Feeds;
import alfonso.messages.FeedEntry;
import alfonso.messages.feeds.EventType;
import alfonso.messages.problems.ProblemException;
import alfonso.platform.store.sql.Sql;
import alfonso.platform.web.Parameters;
import jakarta.inject.Singleton;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;

/** The webhooks. */
@Singleton
final class WebhookStore {

    private final Sql sql;
    private final Feeds feeds;

    WebhookStore(Sql sql, Feeds feeds) {
        this.sql = sql;
        this.feeds = feeds;
    }

    List<Webhook> all() {
        return sql.query("select * from webhooks order by position", WebhookStore::webhook);
    }

    Webhook require(UUID id) {
        return sql.query("select * from webhooks where id = ?", WebhookStore::webhook, id).stream()
                .findFirst()
                .orElseThrow(() -> ProblemException.notFound("webhook", id));
    }

    /** It is sent the events from now on. */
    Webhook add(String url, List<EventType> types, Instant now) {
        UUID id = UUID.randomUUID();
        sql.execute(
                "insert into webhooks (id, url, types, created_at, done_through) values (?, ?, ?, ?, ?)",
                id,
                url,
                Sql.column(types, EventType::toString, String[]::new),
                now,
                feeds.lastPosition(FeedEntry.Feed.EVENTS));
        return require(id);
    }

    Webhook changeSecret(UUID id, Instant overlapUntil) {
        sql.execute(
                "update webhooks set (generation, overlap_until) = (generation + 1, ?) where id = ?", overlapUntil, id);
        return require(id);
    }

    /** Its deliveries are left to {@link Deliveries#forgetOld}, since there may be very many. */
    Webhook remove(UUID id) {
        return sql.query("delete from webhooks where id = ? returning *", WebhookStore::webhook, id).stream()
                .findFirst()
                .orElseThrow(() -> ProblemException.notFound("webhook", id));
    }

    private static Webhook webhook(ResultSet row) throws SQLException {
        List<EventType> types = Stream.of((String[]) row.getArray("types").getArray())
                .flatMap(type -> Parameters.choice("type", type, EventType.class).stream())
                .toList();
        return new Webhook(
                row.getObject("id", UUID.class),
                row.getString("url"),
                types.isEmpty() ? null : types,
                Sql.time(row, "created_at"),
                row.getInt("generation"),
                Sql.timeIfAny(row, "overlap_until"));
    }
}
