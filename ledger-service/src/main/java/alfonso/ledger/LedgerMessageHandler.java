package alfonso.ledger;

import alfonso.gamelog.event.Event;
import alfonso.gamelog.event.GameCreated;
import alfonso.gamelog.event.GameEnded;
import alfonso.ledger.books.BookWriter;
import alfonso.ledger.books.BookWriter.Order;
import alfonso.ledger.holds.HoldPlanner;
import alfonso.ledger.settlement.SettlementPlanner;
import alfonso.messages.LobbyEvent;
import alfonso.messages.LobbyEvent.HoldUnwanted;
import alfonso.messages.LobbyEvent.HoldWanted;
import alfonso.messages.Logged;
import alfonso.messages.MessageType;
import alfonso.platform.store.inbox.MessageHandler;
import alfonso.platform.store.inbox.Received;
import alfonso.platform.store.outbox.BatchPacing;
import alfonso.platform.store.transaction.Transaction;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** Places and releases holds for the lobby, and settles the games that end. */
@Singleton
final class LedgerMessageHandler implements MessageHandler {

    private final BookWriter writer;
    private final SettlementPlanner settlements;
    private final HoldPlanner holds;

    LedgerMessageHandler(BookWriter writer, SettlementPlanner settlements, HoldPlanner holds) {
        this.writer = writer;
        this.settlements = settlements;
        this.holds = holds;
    }

    @Override
    public boolean wants(MessageType type) {
        return type.form() == HoldWanted.class
                || type.form() == HoldUnwanted.class
                || type.name().equals(GameCreated.TYPE)
                || type.name().equals(GameEnded.TYPE);
    }

    @Override
    public Duration gathering() {
        return BatchPacing.UNHURRIED;
    }

    @Override
    public void receive(List<Received> batch, Transaction transaction) {
        List<Event> logged =
                Received.only(Logged.class, batch).stream().map(Logged::event).toList();
        // Payouts go first, so that winnings can pay for the next seat.
        List<Order> orders = new ArrayList<>(settlements.following(logged));
        orders.addAll(holds.following(Received.only(LobbyEvent.class, batch)));

        writer.post(orders, transaction);
    }
}
