package alfonso.dice;

import alfonso.dice.rolls.Cups;
import alfonso.dice.rolls.domain.Croupier;
import alfonso.dice.rolls.domain.Cup;
import alfonso.dice.statistics.Faces;
import alfonso.gamelog.event.DiceRolled;
import alfonso.gamelog.event.Event;
import alfonso.messages.DiceEvent;
import alfonso.messages.Logged;
import alfonso.messages.MessageType;
import alfonso.platform.store.inbox.Received;
import alfonso.platform.store.inbox.Recipient;
import alfonso.platform.store.transaction.Transaction;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** Stores that an answer was given in the transaction that sends it, so that none is given twice. */
@Singleton
final class DiceRecipient implements Recipient {

    private final Croupier croupier;
    private final Cups cups;
    private final Faces faces;

    DiceRecipient(Croupier croupier, Cups cups, Faces faces) {
        this.croupier = croupier;
        this.cups = cups;
        this.faces = faces;
    }

    @Override
    public boolean wants(MessageType type) {
        return Croupier.FOLLOWS.contains(type.name());
    }

    @Override
    public void receive(List<Received> batch, Transaction transaction) {
        List<Event> events =
                Received.only(Logged.class, batch).stream().map(Logged::event).toList();
        Map<UUID, Cup> byGame =
                cups.lock(events.stream().map(Event::game).distinct().toList());
        List<DiceRolled> served = new ArrayList<>();
        for (Event event : events) {

            Croupier.Reply reply = croupier.follow(byGame.get(event.game()), event)
                    .orElseThrow(why -> new IllegalStateException("game " + event.game() + ": " + why));
            byGame.put(event.game(), reply.cup());
            reply.answer().ifPresent(answer -> {
                transaction.publish(answer);
                if (answer instanceof DiceEvent.Rolled rolled) {
                    served.add(rolled.data());
                }
            });
        }
        cups.save(byGame);
        faces.count(served);
    }
}
