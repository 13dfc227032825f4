package alfonso.lobby.ratings;

import alfonso.gamelog.event.Event;
import alfonso.gamelog.event.GameCreated;
import alfonso.gamelog.event.GameEnded;
import alfonso.gamelog.event.SeatEntry;
import alfonso.lobby.locks.LobbyLocks;
import alfonso.lobby.ratings.domain.Glicko;
import alfonso.lobby.ratings.domain.Places;
import alfonso.lobby.ratings.domain.Rating;
import alfonso.messages.access.Caller;
import alfonso.messages.access.IdempotencyClaim;
import alfonso.messages.feeds.StaffAction;
import alfonso.platform.store.idempotency.Idempotency;
import alfonso.platform.store.notices.Notices;
import alfonso.platform.store.sql.Sql;
import alfonso.platform.web.Answer;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import org.hibernate.Session;

/** Rates games from their logs, each once however often it is heard of. */
@Singleton
public final class Ratings {

    private static final int RESULTS_PER_READ = 2000;

    private record Recomputation(long games, int ratings) {}

    private final Idempotency idempotency;
    private final LobbyLocks locks;
    private final Session session;
    private final Sql sql;
    private final Notices notices;

    Ratings(Idempotency idempotency, LobbyLocks locks, Session session, Sql sql, Notices notices) {
        this.idempotency = idempotency;
        this.locks = locks;
        this.session = session;
        this.sql = sql;
        this.notices = notices;
    }

    public Answer recompute(Caller caller, IdempotencyClaim claim) {
        return idempotency.once(claim, transaction -> {
            Recomputation done = recompute();
            notices.record(
                    caller, StaffAction.of("ratings.recomputed", "ratings:all").to(done), transaction);
            return Answer.ok(done);
        });
    }

    /** A migration that takes results away cannot work out the ratings without them, and asks for that here. */
    public void recomputeIfStale() {
        if (!sql.values("delete from stale_ratings returning true", Boolean.class)
                .isEmpty()) {
            recompute();
        }
    }

    public void hear(List<Event> events) {
        List<RatedGameRow> results = keepResults(events);
        if (results.isEmpty()) {
            return;
        }
        Set<String> players =
                results.stream().flatMap(game -> game.players().stream()).collect(Collectors.toSet());
        locks.ratings(players);
        Map<RatingRow.Key, RatingRow> ratings = new HashMap<>();
        List<RatingRow.Key> keys = results.stream()
                .flatMap(game -> game.players().stream().map(player -> new RatingRow.Key(player, game.rules())))
                .distinct()
                .toList();
        sql.load(RatingRow.class, keys).forEach(row -> ratings.put(row.key(), row));
        results.stream().sorted(RatedGameRow.BY_END).forEach(game -> rate(game, ratings));
        ratings.values().forEach(session::persist);
    }

    /** Live results count as they arrive, which across partitions is not always as they ended. This counts them in order. */
    private Recomputation recompute() {
        locks.allRatings();
        Map<RatingRow.Key, RatingRow> ratings = new HashMap<>();
        long games = 0;
        List<RatedGameRow> results = resultsAfter(Instant.EPOCH, new UUID(0, 0));
        while (!results.isEmpty()) {
            results.forEach(game -> rate(game, ratings));
            games += results.size();
            sql.forgetEntities();
            RatedGameRow last = results.get(results.size() - 1);
            results = resultsAfter(Objects.requireNonNull(last.endedAt), last.id);
        }
        sql.execute("delete from ratings");
        ratings.values().forEach(session::persist);
        return new Recomputation(games, ratings.size());
    }

    /** In the order of {@link RatedGameRow#BY_END}. */
    private List<RatedGameRow> resultsAfter(Instant endedAt, UUID game) {
        return sql.entities(
                RatedGameRow.class,
                "select id from rated_games where (ended_at, id) > (?, ?) and ended_at is not null order by ended_at, id limit ?",
                endedAt,
                game,
                RESULTS_PER_READ);
    }

    /** The results that these events bring for the first time. */
    private List<RatedGameRow> keepResults(List<Event> events) {
        if (events.isEmpty()) {
            return List.of();
        }
        Map<UUID, RatedGameRow> games = new HashMap<>();
        sql.load(RatedGameRow.class, events.stream().map(Event::game).distinct().toList())
                .forEach(game -> games.put(game.id, game));
        List<RatedGameRow> results = new ArrayList<>();
        for (Event event : events) {
            RatedGameRow game = games.get(event.game());
            if (game == null
                    && event.data() instanceof GameCreated terms
                    && terms.viewers() == null
                    && terms.seats().stream().noneMatch(SeatEntry::isBot)) {
                RatedGameRow begun = new RatedGameRow(event.game(), terms);
                begun.persist();
                games.put(event.game(), begun);
            } else if (game != null && !game.hasEnded() && event.data() instanceof GameEnded end && !end.cancelled()) {
                game.end(Places.of(end), event.at());
                results.add(game);
            }
        }
        return results;
    }

    private static void rate(RatedGameRow game, Map<RatingRow.Key, RatingRow> ratings) {
        List<RatingRow> rows = game.players().stream()
                .map(player ->
                        ratings.computeIfAbsent(new RatingRow.Key(player, game.rules()), key -> new RatingRow(key)))
                .toList();
        List<Rating> after =
                Glicko.afterGame(rows.stream().map(RatingRow::toRating).toList(), game.places());
        for (int seat = 0; seat < rows.size(); seat++) {
            rows.get(seat).countGame(after.get(seat));
        }
    }
}
