package alfonso.rules.bots;

import alfonso.gamelog.event.PlayerActed;
import alfonso.platform.observe.LogContext;
import alfonso.platform.store.notices.Notices;
import alfonso.platform.store.transaction.Database;
import alfonso.platform.store.transaction.Transaction;
import alfonso.platform.web.Outage;
import alfonso.rules.log.GameRepository;
import alfonso.rules.log.LockedGames;
import alfonso.rules.log.domain.LiveGame;
import alfonso.rules.play.GameLogWriter;
import io.quarkus.runtime.StartupEvent;
import jakarta.annotation.PreDestroy;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.function.BiFunction;
import org.jboss.logging.Logger;

/**
 * Plays for the house: its bots' turns, and the throws under {@code autoRoll}. That happens on threads of its own, so
 * that no other game waits for it. An action that is lost does no harm: a later tick asks again.
 *
 * <p>A game that somebody waits on is played at once. Unattended games would run flat out, so they share one thread,
 * which plays a few at a time and rests in between: for long while people are playing.
 */
@Singleton
public final class Bots {

    private static final Logger LOG = Logger.getLogger(Bots.class);

    private static final int UNATTENDED_AT_ONCE = 8;

    /** As a multiple of the time that the last few took. Their rolls cost the other services as much again. */
    private static final int REST_WHILE_PEOPLE_PLAY = 6;

    private static final Duration LONGEST_REST = Duration.ofSeconds(1);
    private static final Duration PEOPLE_PLAY_FOR = Duration.ofSeconds(5);

    private record Position(UUID game, long seq) {
        static Position of(LiveGame game) {
            return new Position(game.referee().game(), game.referee().seq());
        }
    }

    private final Database database;
    private final GameRepository repository;
    private final Set<Position> underConsideration = ConcurrentHashMap.newKeySet();
    private final BlockingQueue<LiveGame> unattended = new LinkedBlockingQueue<>();
    private final ExecutorService thinkers =
            Executors.newFixedThreadPool(Math.max(1, Runtime.getRuntime().availableProcessors() / 2));
    private final Thread unattendedPlay = new Thread(this::playUnattended, "unattended-games");
    private volatile Instant lastCommand = Instant.EPOCH;
    private final Notices notices;

    Bots(Database database, GameRepository repository, Notices notices) {
        this.database = database;
        this.repository = repository;
        this.notices = notices;
    }

    public void consider(LiveGame game) {
        if (!underConsideration.add(Position.of(game))) {
            return;
        }
        if (game.isUnattended()) {
            unattended.add(game);
        } else {
            thinkers.execute(() -> play(List.of(game), repository::lock));
        }
    }

    public void notePeoplePlaying(Instant now) {
        lastCommand = now;
    }

    void start(@Observes StartupEvent start) {
        unattendedPlay.setDaemon(true);
        unattendedPlay.start();
    }

    @PreDestroy
    void stop() {
        thinkers.shutdownNow();
        unattendedPlay.interrupt();
    }

    private void playUnattended() {
        try {
            while (true) {
                List<LiveGame> games = new ArrayList<>(List.of(unattended.take()));
                unattended.drainTo(games, UNATTENDED_AT_ONCE - 1);
                long begun = System.nanoTime();
                // Holding some games while waiting for another could deadlock with the inbox.
                play(games, repository::lockIfFree);
                boolean peoplePlay = lastCommand.plus(PEOPLE_PLAY_FOR).isAfter(Instant.now());
                long rest = (System.nanoTime() - begun) * (peoplePlay ? REST_WHILE_PEOPLE_PLAY : 1);
                TimeUnit.NANOSECONDS.sleep(Math.min(rest * games.size() / UNATTENDED_AT_ONCE, LONGEST_REST.toNanos()));
            }
        } catch (InterruptedException stopping) {
            Thread.currentThread().interrupt();
        }
    }

    private void play(List<LiveGame> games, BiFunction<List<UUID>, Transaction, LockedGames> locking) {
        Map<Position, PlayerActed> actions = new HashMap<>();
        games.forEach(game -> attempt(
                List.of(game),
                () -> actions.put(
                        Position.of(game),
                        game.houseAction(ThreadLocalRandom.current().nextLong()))));
        attempt(
                games,
                () -> database.run(transaction -> {
                    LockedGames locked = locking.apply(
                            actions.keySet().stream().map(Position::game).toList(), transaction);
                    GameLogWriter writer = new GameLogWriter(locked, transaction, notices, this::consider);
                    actions.forEach((position, action) -> {
                        if (locked.seq(position.game()) == position.seq()) {
                            writer.offer(position.game(), action);
                        }
                    });
                }));
        games.forEach(game -> underConsideration.remove(Position.of(game)));
    }

    private static void attempt(List<LiveGame> games, Runnable work) {
        try {
            work.run();
        } catch (RuntimeException failure) {
            for (LiveGame game : games) {
                UUID id = game.referee().game();
                LogContext.about(
                        id, () -> LOG.warnf("The house could not move in game %s: %s", id, Outage.describe(failure)));
            }
        }
    }
}
