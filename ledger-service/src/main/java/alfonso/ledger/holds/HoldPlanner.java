package alfonso.ledger.holds;

import alfonso.ledger.books.BookWriter.Order;
import alfonso.ledger.books.OpenGames;
import alfonso.ledger.books.Statements;
import alfonso.ledger.books.domain.AccountId;
import alfonso.ledger.books.domain.BuyIns;
import alfonso.ledger.holds.domain.HoldDecider;
import alfonso.messages.LedgerEvent;
import alfonso.messages.LobbyEvent;
import alfonso.messages.LobbyEvent.HoldUnwanted;
import alfonso.messages.LobbyEvent.HoldWanted;
import alfonso.messages.LobbyEvent.TableFilled;
import alfonso.messages.money.Currencies;
import alfonso.messages.money.Currency;
import alfonso.platform.store.transaction.Transaction;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;

/** Turns what the lobby wants into orders to place, commit and release holds. {@link HoldDecider} decides each. */
@Singleton
public final class HoldPlanner {

    private final OpenGames games;
    private final Statements statements;
    private final OpenHolds openHolds;
    private final Currencies currencies;

    HoldPlanner(OpenGames games, Statements statements, OpenHolds openHolds, Currencies currencies) {
        this.games = games;
        this.statements = statements;
        this.openHolds = openHolds;
        this.currencies = currencies;
    }

    public List<Order> following(List<LobbyEvent> events, Transaction transaction) {
        List<UUID> filled = events.stream()
                .filter(TableFilled.class::isInstance)
                .map(LobbyEvent::key)
                .toList();
        Set<UUID> open = games.termsOf(filled).keySet();
        Set<UUID> settled = statements.settledAmong(filled);
        List<Order> orders = new ArrayList<>();
        List<UUID> kept = new ArrayList<>();
        for (LobbyEvent event : events) {
            if (event instanceof HoldWanted wanted) {
                orders.add(placing(wanted));
            } else if (event instanceof HoldUnwanted unwanted) {
                orders.add(new Order(
                        List.of(unwanted.hold()),
                        List.of(),
                        (books, stamp) -> HoldDecider.giveUp(books, unwanted, stamp)));
            } else if (event instanceof LobbyEvent.HoldKept keeping) {
                kept.add(keeping.hold());
            } else if (event instanceof TableFilled table && table.reservedAt() != null) {
                Instant reservedAt = table.reservedAt();
                if (open.contains(table.table())) {
                    // The lobby asks again, so the answer may have been lost.
                    transaction.publish(new LedgerEvent.TableFunded(table.table(), table.game(), reservedAt));
                } else if (!settled.contains(table.table())) {
                    orders.add(new Order(
                            BuyIns.holdsOf(table.game()),
                            List.of(),
                            (books, stamp) -> Optional.of(
                                    HoldDecider.fund(books, table.table(), table.game(), reservedAt, stamp.at()))));
                }
            }
        }
        openHolds.confirm(kept);
        return orders;
    }

    private Order placing(HoldWanted wanted) {
        Currency currency = currencies.describing(wanted.buyIn().currency());
        return new Order(
                List.of(wanted.hold()),
                List.of(AccountId.wallet(wanted.player(), currency.code())),
                (books, stamp) -> HoldDecider.place(books, wanted, currency, stamp));
    }
}
