package alfonso.ledger;

import alfonso.gamelog.event.Event;
import alfonso.gamelog.event.GameCreated;
import alfonso.gamelog.event.GameEnded;
import alfonso.ledger.books.BookWriter;
import alfonso.ledger.books.BookWriter.Order;
import alfonso.ledger.books.domain.AccountId;
import alfonso.ledger.holds.domain.HoldDecider;
import alfonso.ledger.settlement.OpenGames;
import alfonso.ledger.settlement.domain.Payout;
import alfonso.messages.LobbyEvent;
import alfonso.messages.LobbyEvent.HoldUnwanted;
import alfonso.messages.LobbyEvent.HoldWanted;
import alfonso.messages.Logged;
import alfonso.messages.MessageType;
import alfonso.messages.money.Currency;
import alfonso.platform.config.Currencies;
import alfonso.platform.config.SigningKeys;
import alfonso.platform.store.inbox.MessageHandler;
import alfonso.platform.store.inbox.Received;
import alfonso.platform.store.outbox.BatchPacing;
import alfonso.platform.store.transaction.Transaction;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;

/** Places and releases holds for the lobby, and settles the games that end. */
@Singleton
final class LedgerMessageHandler implements MessageHandler {

    private final BookWriter writer;
    private final OpenGames games;
    private final SigningKeys keys;
    private final Currencies currencies;

    LedgerMessageHandler(BookWriter writer, OpenGames games, SigningKeys keys, Currencies currencies) {
        this.writer = writer;
        this.games = games;
        this.keys = keys;
        this.currencies = currencies;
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
        List<Order> orders = new ArrayList<>(
                games.follow(logged).stream().map(this::settling).toList());
        // Only a lobby that was put back to a backup gives up a seat whose game has begun. The game keeps its money.
        Set<UUID> inPlay = games.takenAmong(Received.only(HoldUnwanted.class, batch).stream()
                .map(HoldUnwanted::hold)
                .toList());
        for (LobbyEvent event : Received.only(LobbyEvent.class, batch)) {
            if (event instanceof HoldWanted wanted) {
                Currency currency = currencies.describing(wanted.buyIn().currency());
                AccountId wallet = AccountId.wallet(wanted.player(), currency.code());
                orders.add(new Order(
                        List.of(wanted.hold()),
                        List.of(wallet),
                        (books, stamp) -> HoldDecider.place(books, wanted, currency, stamp)));
            } else if (event instanceof HoldUnwanted unwanted && !inPlay.contains(unwanted.hold())) {
                orders.add(new Order(
                        List.of(unwanted.hold()),
                        List.of(),
                        (books, stamp) -> HoldDecider.release(books, unwanted, stamp)));
            }
        }
        writer.post(orders, transaction);
    }

    /** A settlement that does not add up is parked for a person to look at, and its holds stay. */
    private Order settling(Payout payout) {
        return new Order(
                payout.holds(),
                List.of(),
                (books, stamp) -> Optional.of(
                        payout.settle(books, keys.signer(), stamp).orElseThrow(IllegalStateException::new)));
    }
}
