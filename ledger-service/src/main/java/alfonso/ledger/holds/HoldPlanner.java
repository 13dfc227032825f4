package alfonso.ledger.holds;

import alfonso.ledger.books.BookWriter.Order;
import alfonso.ledger.books.domain.AccountId;
import alfonso.ledger.holds.domain.HoldDecider;
import alfonso.ledger.settlement.OpenGames;
import alfonso.messages.LobbyEvent;
import alfonso.messages.LobbyEvent.HoldUnwanted;
import alfonso.messages.LobbyEvent.HoldWanted;
import alfonso.messages.money.Currencies;
import alfonso.messages.money.Currency;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.UUID;

/** Turns what the lobby wants into orders to place and release holds. {@link HoldDecider} decides each. */
@Singleton
public final class HoldPlanner {

    private final OpenGames games;
    private final Currencies currencies;

    HoldPlanner(OpenGames games, Currencies currencies) {
        this.games = games;
        this.currencies = currencies;
    }

    public List<Order> following(List<LobbyEvent> events) {
        List<Order> orders = new ArrayList<>();
        // Only a lobby that was put back to a backup gives up a seat whose game has begun. The game keeps its money.
        Set<UUID> inPlay = games.takenAmong(events.stream()
                .filter(HoldUnwanted.class::isInstance)
                .map(event -> ((HoldUnwanted) event).hold())
                .toList());
        for (LobbyEvent event : events) {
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
        return orders;
    }
}
