package alfonso.rules.log;

import static alfonso.platform.store.sql.Sql.column;

import alfonso.gamelog.event.Event;
import alfonso.gamelog.event.GameCreated;
import alfonso.messages.Envelope;
import alfonso.messages.Topic;
import alfonso.platform.store.sql.Sql;
import alfonso.platform.store.sql.Write;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** The table of events: each line of each log, exactly as it is served. */
@Singleton
public final class EventStore {

    private static final String ALL = """
        select events.game, line, cast(line as json) ->> 'type' as type, claim || ' ' || request as claim
        from events left join commands using (game, seq) order by game, seq""";

    private final Sql sql;

    EventStore(Sql sql) {
        this.sql = sql;
    }

    List<String> between(UUID game, long after, long upTo) {
        return sql.values(
                "select line from events where game = ? and seq > ? and seq <= ? order by seq",
                String.class,
                game,
                after,
                upTo);
    }

    public List<Event> events(UUID game, long after, long upTo) {
        return between(game, after, upTo).stream().map(Event::parse).toList();
    }

    /** Of those games that exist. */
    Map<UUID, GameCreated> termsOf(List<UUID> games) {
        return sql
                .values("select line from events where game = any (?) and seq = 1", String.class, (Object)
                        games.toArray(UUID[]::new))
                .stream()
                .map(Event::parse)
                .collect(Collectors.toMap(Event::game, first -> (GameCreated) first.data()));
    }

    /** The primary key refuses a second event in the same place. */
    static Write appending(List<Event> events) {
        return Write.of(
                "insert into events select * from unnest(?, ?, ?)",
                column(events, Event::game, UUID[]::new),
                column(events, Event::seq, Long[]::new),
                column(events, Event::toJson, String[]::new));
    }

    /** Hands over every log as its messages. */
    public void forEachPage(Consumer<List<Envelope>> work) {
        sql.forEachPage(
                ALL,
                row -> new Envelope(
                        Topic.GAME_EVENTS.id(),
                        row.getString("game"),
                        row.getString("type"),
                        row.getString("line"),
                        null,
                        row.getString("claim")),
                work);
    }
}
