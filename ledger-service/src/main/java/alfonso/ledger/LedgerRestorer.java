package alfonso.ledger;

import alfonso.ledger.books.Balances;
import alfonso.ledger.books.BookStore;
import alfonso.ledger.books.Journal;
import alfonso.ledger.funding.FundingResource;
import alfonso.ledger.settlement.OpenGames;
import alfonso.messages.LedgerEvent;
import alfonso.messages.LedgerEvent.HoldRefused;
import alfonso.messages.Topic;
import alfonso.messages.money.Transfer;
import alfonso.platform.store.idempotency.Idempotency;
import alfonso.platform.store.inbox.Received;
import alfonso.platform.store.recovery.Restorer;
import alfonso.platform.store.transaction.Transaction;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;

/** Rebuilds the books, and the idempotency keys on money, from the ledger's own events. */
@Singleton
final class LedgerRestorer implements Restorer {

    private final BookStore store;
    private final Journal journal;
    private final Balances balances;
    private final OpenGames games;
    private final Idempotency idempotency;

    LedgerRestorer(BookStore store, Journal journal, Balances balances, OpenGames games, Idempotency idempotency) {
        this.store = store;
        this.journal = journal;
        this.balances = balances;
        this.games = games;
        this.idempotency = idempotency;
    }

    @Override
    public Topic topic() {
        return Topic.LEDGER_EVENTS;
    }

    @Override
    public int restore(List<Received> batch, Transaction transaction) {
        List<LedgerEvent> events = Received.only(LedgerEvent.class, batch);
        Set<UUID> transfers = new HashSet<>(journal.knownAmong(events.stream()
                .flatMap(event -> event.movement().stream())
                .map(Transfer::id)
                .toList()));
        Set<UUID> holds = new HashSet<>(store.knownHoldsAmong(Received.only(HoldRefused.class, batch).stream()
                .map(HoldRefused::hold)
                .toList()));
        List<LedgerEvent> lost = new ArrayList<>();
        int missing = 0;
        for (LedgerEvent event : events) {
            boolean keyLost = event instanceof LedgerEvent.Claimed claimed
                    && idempotency.restore(claimed.claim(), FundingResource.answerTo(event), transaction);
            boolean rowLost = event instanceof HoldRefused refused
                    ? holds.add(refused.hold())
                    : event.movement()
                            .map(transfer -> transfers.add(transfer.id()))
                            .orElse(false);
            if (rowLost) {
                lost.add(event);
            }
            missing += keyLost || rowLost ? 1 : 0;
        }
        store.append(lost);
        return missing;
    }

    /** Balances come last: across partitions, a buy-in may be read before the deposit that paid for it. */
    @Override
    public void finish(Transaction transaction) {
        balances.recompute();
        journal.movePastRestored();
        games.forgetSettled();
    }
}
