package alfonso.rules.log;

import alfonso.gamelog.event.Event;
import alfonso.gamelog.event.GameCreated;
import alfonso.gamelog.referee.Referee;
import alfonso.platform.store.recovery.CachesStale;
import alfonso.platform.store.sql.Statement;
import alfonso.platform.store.transaction.Transaction;
import alfonso.rules.log.domain.LiveGame;
import alfonso.rules.settings.RulesSettings;
import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Collectors;

/**
 * The stored logs, with the games in use kept in memory. The cache holds only committed states and a log never forks,
 * so a cached game is at worst behind, and is brought up to the stored head before anything is decided on it.
 */
@Singleton
public final class GameRepository {

    private final HeadStore heads;
    private final EventStore eventStore;
    private final Cache<UUID, LiveGame> cache;

    GameRepository(HeadStore heads, EventStore eventStore, RulesSettings settings) {
        this.heads = heads;
        this.eventStore = eventStore;
        cache = Caffeine.newBuilder()
                .maximumSize(settings.cachedGames())
                .expireAfterAccess(Duration.ofMinutes(10))
                .executor(Runnable::run)
                .build();
    }

    /** Locks those of the games that exist, for writing until the transaction ends, and runs {@code then} in the same round trip. */
    public LockedGames lock(Collection<UUID> games, Transaction transaction, Statement... then) {
        return new LockedGames(this, heads.lock(games, then), transaction);
    }

    /** The same, passing over those that another transaction holds. */
    public LockedGames lockIfFree(Collection<UUID> games, Transaction transaction) {
        return new LockedGames(this, heads.lockIfFree(games), transaction);
    }

    /** How many events each of these games has, for those that exist. It takes no lock. */
    public Map<UUID, Long> lengths(Collection<UUID> games) {
        return heads.read(games).stream().collect(Collectors.toMap(Head::game, Head::seq));
    }

    /** The games that wait for this player's seed or action. */
    public List<UUID> awaiting(String player) {
        return heads.awaiting(player);
    }

    /** The games that have not ended, and were created before that time. */
    public List<UUID> underWayBefore(Instant time) {
        return heads.underWayBefore(time);
    }

    void forget(@Observes CachesStale stale) {
        cache.invalidateAll();
    }

    Optional<Referee> cached(UUID game) {
        return Optional.ofNullable(cache.getIfPresent(game)).map(LiveGame::referee);
    }

    GameCreated terms(UUID game) {
        return cached(game).map(Referee::created).orElseGet(() ->
                (GameCreated) eventStore.events(game, 0, 1).get(0).data());
    }

    LiveGame at(Head head) {
        LiveGame cached = cache.getIfPresent(head.game());
        if (cached != null && cached.referee().seq() >= head.seq()) {
            return cached;
        }
        Referee referee = Replays.upTo(
                head.seq(),
                cached == null ? null : cached.referee(),
                (after, upTo) -> eventStore.events(head.game(), after, upTo),
                passed -> {});
        List<Event> unannounced = head.announced() < head.seq()
                ? eventStore.events(head.game(), head.announced(), head.seq())
                : List.of();
        LiveGame game = new LiveGame(referee, unannounced, head.request());
        remember(game);
        return game;
    }

    void remember(LiveGame game) {
        cache.asMap()
                .merge(
                        game.referee().game(),
                        game,
                        (old, fresh) -> old.referee().seq() > fresh.referee().seq() ? old : fresh);
    }
}
