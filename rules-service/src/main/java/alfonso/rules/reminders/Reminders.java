package alfonso.rules.reminders;

import alfonso.gamelog.event.DiceCommitted;
import alfonso.gamelog.event.Event;
import alfonso.gamelog.event.GameEnded;
import alfonso.gamelog.event.SeedRevealed;
import alfonso.gamelog.referee.Referee;
import alfonso.messages.GameReminder;
import alfonso.messages.LobbyEvent;
import alfonso.platform.observe.LogContext;
import alfonso.platform.store.fence.CaughtUp;
import alfonso.platform.store.observe.GaugeQueries;
import alfonso.platform.store.sql.Sql;
import alfonso.platform.store.transaction.Database;
import alfonso.platform.web.Outage;
import alfonso.rules.log.EventStore;
import alfonso.rules.log.GameRepository;
import alfonso.rules.log.LockedGames;
import alfonso.rules.log.domain.LiveGame;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.binder.MeterBinder;
import io.quarkus.scheduler.Scheduled;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.jboss.logging.Logger;

/** Asks again for whatever a game has waited for too long: its commitment, a roll, its seed, its settlement or its start. */
@Singleton
final class Reminders implements MeterBinder {

    private static final Logger LOG = Logger.getLogger(Reminders.class);

    /** A game with no time to wake at waits for no player and no bot. */
    private static final String WAITING = "not closed and (wake_at is null or awaits_start)";

    /** After 5 s, and then after as long again as it has waited, up to half a minute. */
    private static final String TAKE_DUE = """
        update heads set reminded_at = now() where game in (
            select game from heads
            where %s and now() - greatest(moved_at, reminded_at)
                > least(greatest(reminded_at - moved_at, interval '5 s'), interval '30 s')
            order by reminded_at nulls first limit 200 for no key update skip locked)
        returning game, awaits_start""".formatted(WAITING);

    /** An ending is followed by two events at most. */
    private static final int LAST_EVENTS = 3;

    private final Database database;
    private final Sql sql;
    private final GameRepository repository;
    private final EventStore eventStore;
    private final GaugeQueries gaugeQueries;

    Reminders(Database database, Sql sql, GameRepository repository, EventStore eventStore, GaugeQueries gaugeQueries) {
        this.database = database;
        this.sql = sql;
        this.repository = repository;
        this.eventStore = eventStore;
        this.gaugeQueries = gaugeQueries;
    }

    @Override
    public void bindTo(MeterRegistry registry) {
        gaugeQueries
                .gauge(
                        "alfonso.games.waiting.age.seconds",
                        "select coalesce(extract(epoch from now() - min(moved_at)), 0) from heads where " + WAITING)
                .description("The longest wait of a game for the dice service, the ledger or the lobby")
                .register(registry);
    }

    @Scheduled(every = "1s", concurrentExecution = Scheduled.ConcurrentExecution.SKIP)
    void remind() {
        try {
            database.run(transaction -> {
                Map<UUID, Boolean> awaitsStart = new HashMap<>();
                sql.query(TAKE_DUE, row -> Map.entry(row.getObject(1, UUID.class), row.getBoolean(2)))
                        .forEach(due -> awaitsStart.put(due.getKey(), due.getValue()));
                LockedGames games = repository.lock(awaitsStart.keySet(), transaction);
                awaitsStart.forEach(
                        (game, unstarted) -> reminderOf(game, unstarted, games).ifPresent(transaction::publish));
            });
        } catch (RuntimeException failure) {
            Outage.passOver(failure, LOG);
        }
    }

    void afterCatchingUp(@Observes CaughtUp caughtUp) {
        sql.execute("update heads set reminded_at = null where not closed and reminded_at is not null");
    }

    /** One log that cannot be replayed must not keep the other games waiting. */
    private Optional<GameReminder> reminderOf(UUID id, boolean awaitsStart, LockedGames games) {
        try {
            return Optional.of(reminderOf(games.find(id).orElseThrow(), awaitsStart));
        } catch (IllegalStateException damaged) {
            LogContext.about(id, () -> LOG.errorf("Game %s waits, and %s", id, damaged.getMessage()));
            return Optional.empty();
        }
    }

    private GameReminder reminderOf(LiveGame game, boolean awaitsStart) {
        Referee referee = game.referee();
        List<String> awaited = new ArrayList<>(game.awaitedStatements());
        if (awaitsStart) {
            awaited.add(LobbyEvent.TableStarted.TYPE);
        }
        LogContext.about(
                referee.game(),
                () -> LOG.infof("Game %s asks again for %s", referee.game(), String.join(" and ", awaited)));
        Stream<Event> opening = eventStore
                .events(referee.game(), 0, 2L + referee.created().seats().size())
                .stream()
                .filter(event -> event.seq() == 1
                        || event.data() instanceof DiceCommitted
                        || event.data() instanceof SeedRevealed);
        Stream<Event> question = referee.awaitsRoll()
                ? Stream.of(referee.lastEvent())
                : eventStore.events(referee.game(), referee.seq() - LAST_EVENTS, referee.seq()).stream()
                        .filter(event -> event.data() instanceof GameEnded);
        return new GameReminder(
                referee.game(), awaited, Stream.concat(opening, question).toList(), Instant.now());
    }
}
