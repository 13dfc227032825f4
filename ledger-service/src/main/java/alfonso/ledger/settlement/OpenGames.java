package alfonso.ledger.settlement;

import static alfonso.platform.store.sql.Sql.column;

import alfonso.gamelog.event.Event;
import alfonso.gamelog.event.GameCreated;
import alfonso.gamelog.event.GameEnded;
import alfonso.ledger.books.HoldIds;
import alfonso.ledger.settlement.domain.Payout;
import alfonso.messages.json.Json;
import alfonso.platform.store.sql.Sql;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;

/** Keeps a game's terms from its creation on, and pairs its ending with them, once. */
@Singleton
public final class OpenGames {

    private static final String OPEN = """
            insert into open_games (id, terms, holds)
            select id, terms, cast(holds as uuid[]) from unnest(?, ?, ?) as created (id, terms, holds)
            where (select position from transfers where game = created.id) is null
            on conflict (id) do nothing""";

    private final Sql sql;

    OpenGames(Sql sql) {
        this.sql = sql;
    }

    /** Follows the {@code game.created} and {@code game.ended} events of a batch, and tells what is now to be paid. */
    public List<Payout> follow(List<Event> events) {
        open(events.stream()
                .filter(event -> event.data() instanceof GameCreated)
                .toList());
        List<Event> endings = events.stream()
                .filter(event -> event.data() instanceof GameEnded)
                .toList();
        Map<UUID, GameCreated> termsByGame = close(endings);
        Set<UUID> seen = new HashSet<>();
        List<Payout> payouts = new ArrayList<>();
        for (Event ending : endings) {
            UUID game = ending.game();
            if (!seen.add(game)) {
                continue;
            }
            GameCreated terms = termsByGame.get(game);
            if (terms != null) {
                payouts.add(new Payout(game, terms, (GameEnded) ending.data(), ending.hash()));
            } else if (!isSettled(game)) {
                throw new IllegalStateException("game " + game + " ended, and was never created");
            }
        }
        return payouts;
    }

    /** Those of these holds that a game in play has taken. */
    public Set<UUID> takenAmong(List<UUID> holds) {
        return Set.copyOf(sql.idsAmong("select unnest(holds) from open_games where holds && ?", holds));
    }

    /** After a restore, the backup may still hold the terms of games that have been settled since. */
    public void forgetSettled() {
        sql.execute("delete from open_games where id in (select game from transfers)");
    }

    /** Passes over a game that is open or settled already. */
    private void open(List<Event> creations) {
        if (!creations.isEmpty()) {
            sql.execute(
                    OPEN,
                    column(creations, Event::game, UUID[]::new),
                    column(creations, event -> Json.write(event.data()), String[]::new),
                    column(
                            creations,
                            event -> HoldIds.literal(Payout.holdsOf((GameCreated) event.data())),
                            String[]::new));
        }
    }

    /** Takes out the terms of those of these games that are open. */
    private Map<UUID, GameCreated> close(List<Event> endings) {
        if (endings.isEmpty()) {
            return Map.of();
        }
        return sql
                .query(
                        "delete from open_games where id = any (?) returning id, terms",
                        row -> Map.entry(row.getObject(1, UUID.class), Json.read(row.getString(2), GameCreated.class)),
                        (Object) column(endings, Event::game, UUID[]::new))
                .stream()
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
    }

    private boolean isSettled(UUID game) {
        return !sql.idsAmong("select game from transfers where game = any (?)", List.of(game))
                .isEmpty();
    }
}
