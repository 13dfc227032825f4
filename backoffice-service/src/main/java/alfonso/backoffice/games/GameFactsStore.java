package alfonso.backoffice.games;

import static alfonso.platform.store.sql.Sql.column;
import static java.util.Objects.requireNonNull;

import alfonso.backoffice.games.domain.GameFacts;
import alfonso.gamelog.event.Event;
import alfonso.gamelog.event.GameCreated;
import alfonso.messages.LedgerEvent;
import alfonso.messages.json.Json;
import alfonso.messages.money.PrizePool;
import alfonso.messages.money.Transfer;
import alfonso.platform.store.sql.Sql;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Follows the logs. It is no part of the back office's own topic, since reading the logs again gives it back. */
@Singleton
public final class GameFactsStore {
    private static final String SAVE = """
            insert into games (id, facts, rules, currency, buy_ins, rake, house) select * from unnest(?, ?, ?, ?, ?, ?, ?)
            on conflict (id) do update set (facts, rules, currency, buy_ins, rake, house) =
                (excluded.facts, excluded.rules, excluded.currency, excluded.buy_ins, excluded.rake, excluded.house)""";

    private static final String SAVE_TIMES = """
            insert into games (id, settled_at) select distinct on (id) * from unnest(?, ?) as given (id, at)
            on conflict (id) do update set settled_at = excluded.settled_at""";

    private static final String SAVE_POOL = """
        insert into games (id, rules, currency, buy_ins, rake, house) values (?, ?, ?, ?, ?, 0)
        on conflict (id) do update set (rules, currency, buy_ins, rake, house) =
            (excluded.rules, excluded.currency, excluded.buy_ins, excluded.rake, 0)""";

    private record GameLoss(UUID game, GameFacts.Loss loss) {}

    private final Sql sql;

    GameFactsStore(Sql sql) {
        this.sql = sql;
    }

    /** Hands {@code news} each event that is no repeat, with the facts as it leaves them. */
    public void follow(List<Event> events, BiConsumer<Event, GameFacts> news) {
        if (events.isEmpty()) {
            return;
        }
        Map<UUID, GameFacts> known =
                load(events.stream().map(Event::game).distinct().toArray(UUID[]::new));
        Map<UUID, GameFacts> changed = new TreeMap<>();
        for (Event event : events) {
            GameFacts before = known.get(event.game());
            GameFacts after;
            if (before == null && event.data() instanceof GameCreated terms) {
                after = GameFacts.of(terms);
            } else if (before != null && event.seq() > before.seq()) {
                after = before.after(event);
            } else {
                continue;
            }
            known.put(event.game(), after);
            changed.put(event.game(), after);
            news.accept(event, after);
        }
        save(changed);
    }

    /** A tournament counts as one game, with its fees for buy-ins. */
    public void notePool(LedgerEvent.TournamentFunded funded) {
        PrizePool pool = funded.pool();
        sql.execute(SAVE_POOL, funded.tournament(), pool.rules(), pool.fee().currency(), pool.total(), pool.rake());
    }

    /** A game counts at the time of its settlement in the journal, so that a report agrees with the books of its period. */
    public void noteSettlements(List<Transfer> transfers) {
        List<Transfer> payouts = transfers.stream()
                .filter(transfer -> paidOutBy(transfer) != null)
                .toList();
        if (!payouts.isEmpty()) {
            sql.execute(
                    SAVE_TIMES,
                    column(payouts, GameFactsStore::paidOutBy, UUID[]::new),
                    column(payouts, Transfer::at, Instant[]::new));
        }
        addLosses(payouts.stream()
                .filter(transfer -> transfer.kind() == Transfer.Kind.PRIZES)
                .flatMap(prizes -> GameFacts.Loss.inPrizes(prizes).stream()
                        .map(loss -> new GameLoss(requireNonNull(prizes.subject()), loss)))
                .toList());
    }

    private static @Nullable UUID paidOutBy(Transfer transfer) {
        return transfer.kind() == Transfer.Kind.PRIZES ? transfer.subject() : transfer.game();
    }

    private Map<UUID, GameFacts> load(UUID[] games) {
        Map<UUID, GameFacts> known = new HashMap<>();
        sql.query(
                        "select id, facts from games where id = any (?) and facts is not null",
                        row -> Map.entry(
                                row.getObject("id", UUID.class), Json.read(row.getString("facts"), GameFacts.class)),
                        (Object) games)
                .forEach(game -> known.put(game.getKey(), game.getValue()));
        return known;
    }

    private void save(Map<UUID, GameFacts> games) {
        Collection<GameFacts> facts = games.values();
        List<Optional<GameFacts.Takings>> takings =
                facts.stream().map(GameFacts::takings).toList();
        sql.execute(
                SAVE,
                games.keySet().toArray(UUID[]::new),
                column(facts, Json::write, String[]::new),
                column(facts, game -> game.terms().rules(), String[]::new),
                column(facts, game -> game.terms().currency(), String[]::new),
                column(takings, taken -> taken.map(GameFacts.Takings::buyIns).orElse(null), Long[]::new),
                column(takings, taken -> taken.map(GameFacts.Takings::rake).orElse(null), Long[]::new),
                column(takings, taken -> taken.map(GameFacts.Takings::house).orElse(null), Long[]::new));
        List<GameLoss> losses = new ArrayList<>();
        games.forEach((id, game) -> game.losses().forEach(loss -> losses.add(new GameLoss(id, loss))));
        addLosses(losses);
    }

    private void addLosses(List<GameLoss> losses) {
        if (!losses.isEmpty()) {
            sql.execute(
                    "insert into losses select * from unnest(?, ?, ?, ?, ?, ?) on conflict do nothing",
                    column(losses, GameLoss::game, UUID[]::new),
                    column(losses, row -> row.loss().loser(), String[]::new),
                    column(losses, row -> row.loss().winner(), String[]::new),
                    column(losses, row -> row.loss().amount(), Long[]::new),
                    column(losses, row -> row.loss().earlyResignation(), Boolean[]::new),
                    column(losses, row -> row.loss().timeout(), Boolean[]::new));
        }
    }
}
