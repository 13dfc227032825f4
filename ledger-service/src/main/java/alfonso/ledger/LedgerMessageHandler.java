package alfonso.ledger;

import alfonso.gamelog.event.Event;
import alfonso.gamelog.event.GameCreated;
import alfonso.gamelog.event.GameEnded;
import alfonso.gamelog.event.GameSettled;
import alfonso.ledger.books.BookWriter;
import alfonso.ledger.books.BookWriter.Order;
import alfonso.ledger.holds.HoldPlanner;
import alfonso.ledger.prizes.PrizePlanner;
import alfonso.ledger.settlement.SettlementPlanner;
import alfonso.messages.GameReminder;
import alfonso.messages.LobbyEvent;
import alfonso.messages.Logged;
import alfonso.messages.MessageType;
import alfonso.messages.Topic;
import alfonso.platform.store.inbox.MessageHandler;
import alfonso.platform.store.inbox.Received;
import alfonso.platform.store.outbox.BatchPacing;
import alfonso.platform.store.transaction.Transaction;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Places, commits and releases holds for the lobby, and pays out the games and tournaments that end. */
@Singleton
final class LedgerMessageHandler implements MessageHandler {

    private static final Set<Class<?>> FOR_OTHERS =
            Set.of(LobbyEvent.TableStarted.class, LobbyEvent.Invited.class, LobbyEvent.TournamentChanged.class);

    private final BookWriter writer;
    private final SettlementPlanner settlements;
    private final HoldPlanner holds;
    private final PrizePlanner prizes;

    LedgerMessageHandler(BookWriter writer, SettlementPlanner settlements, HoldPlanner holds, PrizePlanner prizes) {
        this.prizes = prizes;
        this.writer = writer;
        this.settlements = settlements;
        this.holds = holds;
    }

    @Override
    public boolean wants(MessageType type) {
        return (type.topic() == Topic.LOBBY_EVENTS && !FOR_OTHERS.contains(type.form()))
                || type.form() == GameReminder.class
                || type.name().equals(GameCreated.TYPE)
                || type.name().equals(GameEnded.TYPE);
    }

    @Override
    public Duration gathering() {
        return BatchPacing.UNHURRIED;
    }

    @Override
    public Duration restAfterUnwanted() {
        return BatchPacing.BRIEF_REST;
    }

    @Override
    public void receive(List<Received> batch, Transaction transaction) {
        List<Event> logged = new ArrayList<>();
        Received.only(Logged.class, batch).forEach(message -> logged.add(message.event()));
        for (GameReminder reminder : Received.only(GameReminder.class, batch)) {
            if (reminder.awaited().contains(GameSettled.TYPE)) {
                settlements.repeat(reminder, transaction);
                logged.addAll(reminder.events());
            }
        }
        // Payouts go first, so that winnings can pay for the next seat.
        List<Order> orders = new ArrayList<>(settlements.following(logged, transaction));
        orders.addAll(prizes.following(batch, transaction));
        orders.addAll(holds.following(Received.only(LobbyEvent.class, batch), transaction));
        writer.post(orders, transaction);
    }
}
