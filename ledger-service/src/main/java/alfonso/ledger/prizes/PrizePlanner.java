package alfonso.ledger.prizes;

import static java.util.Objects.requireNonNull;

import alfonso.ledger.books.BookWriter.Order;
import alfonso.ledger.books.JournalReader;
import alfonso.ledger.books.PrizePools;
import alfonso.ledger.prizes.domain.PrizeDecider;
import alfonso.messages.LedgerEvent;
import alfonso.messages.LobbyEvent;
import alfonso.messages.LobbyEvent.TournamentEnded;
import alfonso.messages.LobbyEvent.TournamentFilled;
import alfonso.messages.money.PrizePool;
import alfonso.messages.money.Transfer;
import alfonso.platform.store.inbox.Received;
import alfonso.platform.store.transaction.Transaction;
import jakarta.inject.Singleton;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;

/** Turns the beginnings and ends of tournaments into orders. One that the lobby repeats gets its first answer again. */
@Singleton
public final class PrizePlanner {

    private final PrizePools pools;
    private final JournalReader journal;

    PrizePlanner(PrizePools pools, JournalReader journal) {
        this.pools = pools;
        this.journal = journal;
    }

    public List<Order> following(List<Received> batch, Transaction transaction) {
        return Stream.concat(
                        firstOfEach(TournamentFilled.class, batch)
                                .flatMap(filled -> funding(filled, transaction).stream()),
                        firstOfEach(TournamentEnded.class, batch).flatMap(ended -> paying(ended, transaction).stream()))
                .toList();
    }

    private Optional<Order> funding(TournamentFilled filled, Transaction transaction) {
        Optional<PrizePool> funded = pools.of(filled.tournament());
        if (funded.isPresent()) {
            transaction.publish(new LedgerEvent.TournamentFunded(filled.tournament(), funded.get()));
            return Optional.empty();
        }
        return Optional.of(new Order(
                filled.pool().holds(),
                List.of(),
                (books, stamp) ->
                        Optional.of(PrizeDecider.fund(books, filled.tournament(), filled.pool(), stamp.at()))));
    }

    private Optional<Order> paying(TournamentEnded ended, Transaction transaction) {
        Optional<Transfer> paid = journal.withId(PrizeDecider.transferOf(ended.tournament()));
        if (paid.isPresent()) {
            transaction.publish(new LedgerEvent.TournamentPaid(ended.tournament(), paid.get()));
            return Optional.empty();
        }
        Optional<PrizePool> funded = pools.of(ended.tournament());
        if (funded.isEmpty()) {
            transaction.publish(new LedgerEvent.TournamentUnpaid(ended.tournament(), "it was never funded"));
        }
        return funded.map(pool -> new Order(
                pool.holds(), List.of(), (books, stamp) -> Optional.of(PrizeDecider.pay(books, ended, pool, stamp))));
    }

    private static <E extends LobbyEvent> Stream<E> firstOfEach(Class<E> form, List<Received> batch) {
        Map<UUID, E> first = new LinkedHashMap<>();
        Received.only(form, batch).forEach(event -> first.putIfAbsent(requireNonNull(event.key()), event));
        return first.values().stream();
    }
}
