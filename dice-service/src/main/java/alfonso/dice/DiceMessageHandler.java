package alfonso.dice;

import alfonso.dice.rolls.DiceStateStore;
import alfonso.dice.rolls.domain.DiceDecider;
import alfonso.dice.rolls.domain.DiceState;
import alfonso.dice.statistics.FaceCounts;
import alfonso.gamelog.event.DiceRolled;
import alfonso.gamelog.event.Event;
import alfonso.messages.DiceEvent;
import alfonso.messages.GameReminder;
import alfonso.messages.Logged;
import alfonso.messages.MessageType;
import alfonso.platform.observe.LogContext;
import alfonso.platform.store.inbox.MessageHandler;
import alfonso.platform.store.inbox.Received;
import alfonso.platform.store.transaction.Transaction;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.jboss.logging.Logger;

/** Stores that an answer was given in the transaction that sends it, so that no event gets two different ones. */
@Singleton
final class DiceMessageHandler implements MessageHandler {

    private static final Logger LOG = Logger.getLogger(DiceMessageHandler.class);

    private final DiceDecider decider;
    private final DiceStateStore states;
    private final FaceCounts faces;

    DiceMessageHandler(DiceDecider decider, DiceStateStore states, FaceCounts faces) {
        this.decider = decider;
        this.states = states;
        this.faces = faces;
    }

    @Override
    public boolean wants(MessageType type) {
        return DiceDecider.FOLLOWS.contains(type.name()) || type.form() == GameReminder.class;
    }

    @Override
    public void receive(List<Received> batch, Transaction transaction) {
        Map<UUID, DiceState> byGame = states.lock(batch.stream()
                .map(received -> received.message().key())
                .distinct()
                .toList());
        List<DiceEvent> answers = new ArrayList<>();
        Received.only(Logged.class, batch)
                .forEach(logged -> follow(logged.event(), byGame).ifPresent(answers::add));
        for (GameReminder reminder : Received.only(GameReminder.class, batch)) {
            if (reminder.awaited().stream().anyMatch(DiceDecider.ANSWERS::contains)) {
                Event question = reminder.events().get(reminder.events().size() - 1);
                Optional.ofNullable(byGame.get(reminder.game()))
                        .flatMap(state -> decider.repeat(state, question))
                        .ifPresent(transaction::publish);
                reminder.events().forEach(event -> follow(event, byGame).ifPresent(answers::add));
            }
        }
        answers.forEach(transaction::publish);
        states.save(byGame);
        faces.count(answers.stream()
                .filter(DiceEvent.Rolled.class::isInstance)
                .map(answer -> (DiceRolled) answer.data())
                .toList());
    }

    /** An event that cannot be answered is not parked. If its game still waits, a reminder brings it again. */
    private Optional<DiceEvent> follow(Event event, Map<UUID, DiceState> byGame) {
        return decider.follow(byGame.get(event.game()), event)
                .fold(
                        reply -> {
                            byGame.put(event.game(), reply.state());
                            return reply.answer();
                        },
                        why -> {
                            LogContext.about(
                                    event.game(),
                                    () -> LOG.warnf(
                                            "No answer to event %d of game %s: %s", event.seq(), event.game(), why));
                            return Optional.empty();
                        });
    }
}
