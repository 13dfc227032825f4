package alfonso.ledger.books;

import alfonso.ledger.books.domain.AccountId;
import alfonso.ledger.books.domain.Books;
import alfonso.ledger.books.domain.JournalStamp;
import alfonso.messages.LedgerEvent;
import alfonso.platform.store.transaction.Transaction;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.BiFunction;

/** The one path by which the books change: lock, decide, write, announce. */
@Singleton
public final class BookWriter {

    /** A decision to be taken, with the holds and the other wallets that it may touch. */
    public record Order(
            List<UUID> holds,
            List<AccountId> wallets,
            BiFunction<Books, JournalStamp, Optional<LedgerEvent>> decision) {}

    private final BookStore store;
    private final Journal journal;

    BookWriter(BookStore store, Journal journal) {
        this.store = store;
        this.journal = journal;
    }

    /** Each order sees the books as those before it left them. */
    public List<LedgerEvent> post(List<Order> orders, Transaction transaction) {
        if (orders.isEmpty()) {
            return List.of();
        }
        Books books = store.lock(
                orders.stream().flatMap(order -> order.holds().stream()).toList(),
                orders.stream().flatMap(order -> order.wallets().stream()).toList(),
                transaction);
        List<Long> positions = journal.drawPositions(orders.size());
        Instant now = transaction.now();
        List<LedgerEvent> events = new ArrayList<>();
        for (int i = 0; i < orders.size(); i++) {
            orders.get(i)
                    .decision()
                    .apply(books, new JournalStamp(positions.get(i), now))
                    .ifPresent(event -> {
                        books.evolve(event);
                        events.add(event);
                    });
        }
        store.write(events);
        events.forEach(transaction::publish);
        return events;
    }
}
