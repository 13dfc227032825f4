package alfonso.ledger.books;

import alfonso.messages.json.Json;
import alfonso.messages.money.Transfer;
import alfonso.platform.store.sql.Sql;
import jakarta.inject.Singleton;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Finds transfers in the {@link Journal}. */
@Singleton
public final class JournalReader {
    private static final String READ = """
            select *, (select coalesce(json_agg(entries order by line), '[]') from entries
                       where entries.position = transfers.position) as entries
            from transfers
            """;

    /** It walks the player's own entries, and "offset 0" keeps the planner from walking the journal. */
    private static final String CONCERNING = READ + """
            where position = any (array(
                select distinct position from entries
                cross join lateral (select from transfers where position = entries.position %1$s offset 0) transfer
                where player = ? and position > ? and position <= ? order by position %2$s limit ?))
            order by position %2$s""";

    private final Sql sql;
    private final Snapshots snapshots;

    JournalReader(Sql sql, Snapshots snapshots) {
        this.sql = sql;
        this.snapshots = snapshots;
    }

    /** Oldest first. */
    public List<Transfer> between(long after, long upTo, JournalFilter filter, int limit) {
        Map<String, Object> conditions = filter.conditions();
        Snapshots.Span span = snapshots.spanOf(filter).within(after, upTo);
        return sql.query(
                READ
                        + "where true %s and position > ? and position <= ? order by position limit ?"
                                .formatted(String.join("", conditions.keySet())),
                JournalReader::transfer,
                Stream.concat(conditions.values().stream(), Stream.of(span.after(), span.upTo(), limit))
                        .toArray());
    }

    /** The transfers that touched a player's money, from one end of those positions. */
    public List<Transfer> concerning(
            String player, Snapshots.Span positions, JournalFilter filter, boolean newestFirst, int limit) {
        Map<String, Object> conditions = filter.conditions();
        Snapshots.Span span = snapshots.spanOf(filter).within(positions.after(), positions.upTo());
        return sql.query(
                CONCERNING.formatted(String.join("", conditions.keySet()), newestFirst ? "desc" : "asc"),
                JournalReader::transfer,
                Stream.concat(conditions.values().stream(), Stream.of(player, span.after(), span.upTo(), limit))
                        .toArray());
    }

    public Optional<Transfer> withId(UUID id) {
        return sql.query(READ + "where id = ?", JournalReader::transfer, id).stream()
                .findFirst();
    }

    public Optional<Transfer> settlementOf(UUID game) {
        return sql.query(READ + "where game = ?", JournalReader::transfer, game).stream()
                .findFirst();
    }

    public void forEachPage(Consumer<List<Transfer>> work) {
        sql.forEachPage(READ + "order by position", JournalReader::transfer, work);
    }

    private static Transfer transfer(ResultSet row) throws SQLException {
        return new Transfer(
                row.getObject("id", UUID.class),
                row.getLong("position"),
                Transfer.Kind.valueOf(row.getString("kind")),
                Sql.time(row, "at"),
                row.getString("currency"),
                row.getLong("amount"),
                row.getString("player"),
                row.getObject("game", UUID.class),
                row.getObject("subject", UUID.class),
                List.of((UUID[]) row.getArray("holds").getArray()),
                List.of(Json.read(row.getString("entries"), Transfer.Entry[].class)),
                row.getString("reference"),
                row.getString("note"),
                row.getObject("corrects", UUID.class));
    }
}
