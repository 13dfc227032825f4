package alfonso.ledger.settlement;

import alfonso.gamelog.event.Event;
import alfonso.gamelog.signing.SigningKeys;
import alfonso.ledger.books.BookWriter.Order;
import alfonso.ledger.settlement.domain.Payout;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Optional;

/** Turns the endings of games into orders to pay them out. */
@Singleton
public final class SettlementPlanner {

    private final OpenGames games;
    private final SigningKeys keys;

    SettlementPlanner(OpenGames games, SigningKeys keys) {
        this.games = games;
        this.keys = keys;
    }

    public List<Order> following(List<Event> logged) {
        return games.follow(logged).stream().map(this::settling).toList();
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
