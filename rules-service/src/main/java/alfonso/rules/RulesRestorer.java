package alfonso.rules;

import alfonso.gamelog.event.Event;
import alfonso.gamelog.event.GameCreated;
import alfonso.gamelog.referee.Progress;
import alfonso.gamelog.referee.Referee;
import alfonso.messages.Envelope;
import alfonso.messages.GameUpdate;
import alfonso.messages.Logged;
import alfonso.messages.Topic;
import alfonso.messages.access.IdempotencyClaim;
import alfonso.platform.observe.LogContext;
import alfonso.platform.store.fence.CaughtUp;
import alfonso.platform.store.inbox.Received;
import alfonso.platform.store.notices.Notices;
import alfonso.platform.store.recovery.Restorer;
import alfonso.platform.store.sql.Sql;
import alfonso.platform.store.transaction.Database;
import alfonso.platform.store.transaction.Transaction;
import alfonso.rules.log.EventStore;
import alfonso.rules.log.GameRepository;
import alfonso.rules.log.LockedGames;
import alfonso.rules.log.domain.LiveGame;
import alfonso.rules.play.GameLogWriter;
import alfonso.rules.play.ProcessedCommands;
import alfonso.rules.play.domain.CommandOutcome;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/** Rebuilds the logs, and the heads and listings that follow from them, from the published events; and those from the logs. */
@Singleton
final class RulesRestorer implements Restorer {

    private static final Logger LOG = Logger.getLogger(RulesRestorer.class);

    private static final String LATELY_PLAYED =
            "select game from listings where status <> 'CLOSED' or ended_at > now() - interval '5 min'";

    private final GameRepository repository;
    private final EventStore eventStore;
    private final ProcessedCommands processed;
    private final Database database;
    private final Sql sql;
    private final Notices notices;

    RulesRestorer(
            GameRepository repository,
            EventStore eventStore,
            ProcessedCommands processed,
            Database database,
            Sql sql,
            Notices notices) {
        this.repository = repository;
        this.eventStore = eventStore;
        this.processed = processed;
        this.database = database;
        this.sql = sql;
        this.notices = notices;
    }

    @Override
    public Topic topic() {
        return Topic.GAME_EVENTS;
    }

    /** The record of which commands were refused went with the database, and some of those would now be legal. */
    @Override
    public List<Topic> spentInputs() {
        return List.of(Topic.GAME_COMMANDS);
    }

    @Override
    public int restore(List<Received> batch, Transaction transaction) {
        List<Event> events =
                Received.only(Logged.class, batch).stream().map(Logged::event).toList();
        Map<UUID, Long> stored =
                repository.lengths(events.stream().map(Event::game).distinct().toList());
        List<Received> missing = batch.stream()
                .filter(received -> eventOf(received).seq()
                        > stored.getOrDefault(eventOf(received).game(), 0L))
                .toList();
        LockedGames games = repository.lock(
                missing.stream().map(received -> eventOf(received).game()).toList(), transaction);

        Map<UUID, List<Event>> unpublished = new HashMap<>();
        List<CommandOutcome> commands = new ArrayList<>();
        int restored = 0;
        for (Received received : missing) {
            Event event = eventOf(received);
            IdempotencyClaim claim = ((Logged) received.message()).claim();
            if (event.seq() > games.seq(event.game())) {
                List<Event> redone = redo(event, claim == null ? null : claim.request(), received.partition(), games);
                unpublished.put(event.game(), redone);
                restored += redone.size();
                if (claim != null
                        && !redone.isEmpty()
                        && event.at().plus(ProcessedCommands.KEPT).isAfter(transaction.now())) {
                    commands.add(new CommandOutcome(event.game(), claim, event.seq(), null));
                }
            }
            unpublished.computeIfPresent(
                    event.game(),
                    (game, rest) -> rest.stream()
                            .filter(later -> later.seq() > event.seq())
                            .toList());
        }
        // Kafka may have got only the start of a turn. If the rest is in the next batch, this merely repeats it.
        unpublished.values().forEach(rest -> rest.forEach(event -> transaction.publish(new Logged(event))));
        processed.add(commands, transaction);
        return restored;
    }

    @Override
    public void republish(Consumer<List<Envelope>> topic) {
        eventStore.forEachPage(topic);
    }

    /** News for the gateways may have been lost, so their streams are told to read the logs again. */
    void afterCatchingUp(@Observes CaughtUp caughtUp) {
        caughtUp.restoredAt()
                .ifPresent(time -> repository
                        .underWayBefore(time)
                        .forEach(game -> database.step(step -> new GameLogWriter(
                                        repository.lock(List.of(game), step), step, notices, unused -> {})
                                .cancel(game, GameLogWriter.RESTORED))));
        if (caughtUp.wentBack()) {
            sql.forEachPage(
                    LATELY_PLAYED,
                    row -> row.getObject(1, UUID.class),
                    games -> database.step(
                            step -> games.forEach(game -> step.publish(new GameUpdate.DeadlineMoved(game)))));
        }
    }

    /** An input that is accepted again at its own time gives the same events as it did, which this stores. */
    private static List<Event> redo(Event event, @Nullable UUID request, int partition, LockedGames games) {
        Optional<LiveGame> before = games.find(event.game());
        Optional<Progress> redone = before.isEmpty() && event.data() instanceof GameCreated terms
                ? Optional.of(Referee.open(event.game(), terms, event.at()))
                : before.flatMap(game -> game.referee()
                        .accept(event.data(), event.at())
                        .fold(Optional::of, refusal -> Optional.empty()));
        if (redone.isEmpty() || !redone.get().events().get(0).hash().equals(event.hash())) {
            LogContext.about(
                    event.game(),
                    () -> LOG.errorf(
                            "Passing over event %d of game %s, which does not follow from its log",
                            event.seq(), event.game()));
            return List.of();
        }
        LiveGame game = before.map(earlier -> earlier.redone(redone.get(), request))
                .orElseGet(() -> new LiveGame(redone.get().referee(), List.of(), null));
        if (before.isEmpty()) {
            games.create(partition, /* awaitsStart= */ false, game, redone.get().events());
        } else {
            games.append(game, redone.get().events());
        }
        return redone.get().events();
    }

    private static Event eventOf(Received received) {
        return ((Logged) received.message()).event();
    }
}
