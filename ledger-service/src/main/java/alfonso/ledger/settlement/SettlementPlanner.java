package alfonso.ledger.settlement;

import static java.util.Objects.requireNonNull;

import alfonso.gamelog.event.Event;
import alfonso.gamelog.event.GameCreated;
import alfonso.gamelog.event.GameEnded;
import alfonso.gamelog.event.GameSettled;
import alfonso.gamelog.event.SeatEntry;
import alfonso.gamelog.signing.SigningKeys;
import alfonso.ledger.books.BookWriter;
import alfonso.ledger.books.BookWriter.Order;
import alfonso.ledger.books.JournalReader;
import alfonso.ledger.books.OpenGames;
import alfonso.ledger.books.Statements;
import alfonso.ledger.books.domain.BuyIns;
import alfonso.ledger.holds.domain.HoldDecider;
import alfonso.ledger.settlement.domain.Payout;
import alfonso.messages.GameReminder;
import alfonso.messages.LedgerEvent;
import alfonso.messages.LobbyEvent.HoldUnwanted;
import alfonso.messages.money.Transfer;
import alfonso.platform.observe.LogContext;
import alfonso.platform.store.transaction.Transaction;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.jboss.logging.Logger;

/** Turns the endings of games into orders to pay them out. */
@Singleton
public final class SettlementPlanner {

    private static final Logger LOG = Logger.getLogger(SettlementPlanner.class);

    private final OpenGames games;
    private final Statements statements;
    private final BookWriter writer;
    private final SigningKeys keys;
    private final JournalReader journal;

    SettlementPlanner(
            OpenGames games, Statements statements, BookWriter writer, SigningKeys keys, JournalReader journal) {
        this.games = games;
        this.statements = statements;
        this.writer = writer;
        this.keys = keys;
        this.journal = journal;
    }

    /** Follows {@code game.created} and {@code game.ended}. An ending whose beginning was missed waits for its reminder. */
    public List<Order> following(List<Event> logged, Transaction transaction) {
        games.open(logged.stream()
                .filter(event -> event.data() instanceof GameCreated)
                .map(event -> new OpenGames.Opening(event.game(), (GameCreated) event.data(), null))
                .toList());
        Map<UUID, Event> endings = new LinkedHashMap<>();
        logged.stream()
                .filter(event -> event.data() instanceof GameEnded)
                .forEach(ending -> endings.putIfAbsent(ending.game(), ending));
        Map<UUID, GameCreated> open = games.termsOf(endings.keySet());
        return endings.values().stream()
                .filter(ending -> open.containsKey(ending.game()))
                .map(ending -> settling(Payout.of(requireNonNull(open.get(ending.game())), ending), transaction))
                .toList();
    }

    /** Says again how a game was settled, if it has been. */
    public void repeat(GameReminder reminder, Transaction transaction) {
        UUID game = reminder.game();
        GameSettled signed = statements.of(List.of(game)).get(game);
        Optional<Transfer> booked = journal.settlementOf(game);
        if (signed != null) {
            transaction.publish(booked.<LedgerEvent>map(transfer -> new LedgerEvent.Settled(game, signed, transfer))
                    .orElseGet(() -> new LedgerEvent.SettlementSigned(game, signed)));
        } else if (booked.isPresent()) {
            List<Event> log = reminder.events();
            Payout payout = Payout.of((GameCreated) log.get(0).data(), log.get(log.size() - 1));
            payout.restate(booked.get(), keys.signer()).ifPresent(settled -> {
                statements.add(Map.of(game, payout.statement(keys.signer())));
                transaction.publish(settled);
            });
        }
    }

    private Order settling(Payout payout, Transaction transaction) {
        return new Order(
                payout.holds(),
                List.of(),
                (books, stamp) -> payout.settle(books, keys.signer(), stamp).fold(Optional::of, objection -> {
                    transaction.beforeCommit(() -> object(payout, objection, transaction));
                    return Optional.empty();
                }));
    }

    /** The game's holds leave play, so that staff can free them. A cancelled game's are freed at once. */
    private void object(Payout payout, String objection, Transaction transaction) {
        UUID game = payout.game();
        if (games.object(game, objection)) {
            LogContext.about(game, () -> LOG.errorf("Game %s cannot be settled: %s", game, objection));
        }
        if (!payout.isRefund()) {
            return;
        }
        List<Order> orders = new ArrayList<>();
        for (SeatEntry seat : payout.terms().seats()) {
            Optional.ofNullable(seat.hold())
                    .ifPresent(hold -> orders.add(new Order(
                            List.of(hold),
                            List.of(),
                            (books, stamp) -> BuyIns.isHeld(seat, payout.terms(), books)
                                    ? HoldDecider.release(books, new HoldUnwanted(game, hold), stamp)
                                    : Optional.empty())));
        }
        orders.add(new Order(
                List.of(),
                List.of(),
                (books, stamp) ->
                        Optional.of(new LedgerEvent.SettlementSigned(game, payout.statement(keys.signer())))));
        writer.post(orders, transaction);
    }
}
