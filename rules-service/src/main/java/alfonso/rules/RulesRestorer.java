package alfonso.rules;

import alfonso.gamelog.event.Event;
import alfonso.gamelog.event.GameCreated;
import alfonso.gamelog.referee.Progress;
import alfonso.gamelog.referee.Referee;
import alfonso.messages.Logged;
import alfonso.messages.Topic;
import alfonso.platform.observe.LogContext;
import alfonso.platform.store.inbox.Received;
import alfonso.platform.store.recovery.Restorer;
import alfonso.platform.store.transaction.Transaction;
import alfonso.rules.log.GameRepository;
import alfonso.rules.log.LockedGames;
import alfonso.rules.log.domain.LiveGame;
import jakarta.inject.Singleton;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.jboss.logging.Logger;

/** Rebuilds the logs, and the heads and listings that follow from them, from the published events. */
@Singleton
final class RulesRestorer implements Restorer {

    private static final Logger LOG = Logger.getLogger(RulesRestorer.class);

    private final GameRepository repository;

    RulesRestorer(GameRepository repository) {
        this.repository = repository;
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
        for (Received received : missing) {
            Event event = eventOf(received);
            if (event.seq() > games.seq(event.game())) {
                unpublished.put(event.game(), redo(event, received.partition(), games));
            }
            unpublished.computeIfPresent(
                    event.game(),
                    (game, rest) -> rest.stream()
                            .filter(later -> later.seq() > event.seq())
                            .toList());
        }
        // Kafka may have got only the start of a turn. If the rest is in the next batch, this merely repeats it.
        unpublished.values().forEach(rest -> rest.forEach(event -> transaction.publish(new Logged(event))));
        games.storeAtOnce();
        return missing.size();
    }

    /** An input that is accepted again at its own time gives the same events as it did, which this stores. */
    private static List<Event> redo(Event event, int partition, LockedGames games) {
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
        LiveGame game = new LiveGame(redone.get().referee(), List.of(), null);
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
