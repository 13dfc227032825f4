package alfonso.ledger.books;

import static java.util.Objects.requireNonNull;

import alfonso.messages.LedgerEvent;
import alfonso.messages.money.Transfer;
import alfonso.platform.store.sql.Sql;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import org.jboss.logging.Logger;

/**
 * Fits into the books the events of a topic that holds another history too: that of a stack which served with empty
 * stores before a backup was put back, or a message that a replica sent late for a database that had been replaced.
 */
@Singleton
public final class RestoreConflicts {

    private static final Logger LOG = Logger.getLogger(RestoreConflicts.class);

    private final Sql sql;
    private final BookStore store;
    private final Journal journal;

    RestoreConflicts(Sql sql, BookStore store, Journal journal) {
        this.sql = sql;
        this.store = store;
        this.journal = journal;
    }

    /** A transfer whose position is taken gets a new one. One that would place or end a hold a second time is left out. */
    public List<LedgerEvent> resolve(List<LedgerEvent> events) {
        List<Transfer> transfers =
                events.stream().flatMap(event -> event.movement().stream()).toList();
        if (transfers.isEmpty()) {
            return events;
        }
        List<UUID> holds = transfers.stream()
                .flatMap(transfer -> transfer.holds().stream())
                .toList();
        Set<UUID> decided = new HashSet<>(store.knownHoldsAmong(holds));
        Set<UUID> closed = new HashSet<>(sql.idsAmong("select hold from closed_holds where hold = any (?)", holds));
        Set<Long> positions =
                new HashSet<>(sql.values("select position from transfers where position = any (?)", Long.class, (Object)
                        Sql.column(transfers, Transfer::position, Long[]::new)));
        List<LedgerEvent> fitting = new ArrayList<>();
        for (LedgerEvent event : events) {
            Transfer transfer = event.movement().orElse(null);
            if (transfer == null) {
                if (!(event instanceof LedgerEvent.HoldRefused refused) || decided.add(refused.hold())) {
                    fitting.add(event);
                }
                continue;
            }
            Set<UUID> done = transfer.kind() == Transfer.Kind.HOLD ? decided : closed;
            if (Collections.disjoint(done, transfer.holds())) {
                done.addAll(transfer.holds());
                fitting.add(
                        positions.add(transfer.position())
                                ? event
                                : withTransfer(event, transfer.movedTo(newPosition(transfers, positions))));
            } else {
                LOG.errorf(
                        "Passing over transfer %s: the books have decided otherwise on the holds %s",
                        transfer.id(), transfer.holds());
            }
        }
        return fitting;
    }

    private long newPosition(List<Transfer> batch, Set<Long> used) {
        long next = 1
                + Math.max(
                        journal.lastPosition(),
                        Math.max(
                                Collections.max(used),
                                batch.stream()
                                        .mapToLong(Transfer::position)
                                        .max()
                                        .orElse(0)));
        used.add(next);
        return next;
    }

    private static LedgerEvent withTransfer(LedgerEvent event, Transfer moved) {
        LOG.warnf("Transfer %s moves to position %d, since another has its own", moved.id(), moved.position());
        if (event instanceof LedgerEvent.TransferPosted posted) {
            return new LedgerEvent.TransferPosted(posted.claim(), moved);
        }
        if (event instanceof LedgerEvent.Settled settled) {
            return new LedgerEvent.Settled(settled.game(), settled.data(), moved);
        }
        UUID key = requireNonNull(event.key());
        return switch (moved.kind()) {
            case HOLD -> new LedgerEvent.HoldPlaced(key, requireNonNull(moved.subject()), moved);
            case RELEASE -> new LedgerEvent.HoldReleased(key, moved);
            case PRIZES -> new LedgerEvent.TournamentPaid(key, moved);
            default -> new LedgerEvent.SettlementBooked(key, moved);
        };
    }
}
