package alfonso.dice;

import alfonso.dice.rolls.DiceStateStore;
import alfonso.dice.rolls.domain.DiceDecider;
import alfonso.dice.rolls.domain.DiceState;
import alfonso.dice.statistics.FaceCounts;
import alfonso.gamelog.event.DiceRolled;
import alfonso.gamelog.event.Event;
import alfonso.messages.DiceEvent;
import alfonso.messages.Logged;
import alfonso.messages.MessageType;
import alfonso.platform.store.inbox.MessageHandler;
import alfonso.platform.store.inbox.Received;
import alfonso.platform.store.transaction.Transaction;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** Stores that an answer was given in the transaction that sends it, so that none is given twice. */
@Singleton
final class DiceMessageHandler implements MessageHandler {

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
        return DiceDecider.FOLLOWS.contains(type.name());
    }

    @Override
    public void receive(List<Received> batch, Transaction transaction) {
        List<Event> events =
                Received.only(Logged.class, batch).stream().map(Logged::event).toList();
        Map<UUID, DiceState> byGame =
                states.lock(events.stream().map(Event::game).distinct().toList());
        List<DiceRolled> served = new ArrayList<>();
        for (Event event : events) {

            DiceDecider.Reply reply = decider.follow(byGame.get(event.game()), event)
                    .orElseThrow(why -> new IllegalStateException("game " + event.game() + ": " + why));
            byGame.put(event.game(), reply.state());
            reply.answer().ifPresent(answer -> {
                transaction.publish(answer);
                if (answer instanceof DiceEvent.Rolled rolled) {
                    served.add(rolled.data());
                }
            });
        }
        states.save(byGame);
        faces.count(served);
    }
}
