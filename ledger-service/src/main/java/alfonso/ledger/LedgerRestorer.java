package alfonso.ledger;

import static java.util.Objects.requireNonNull;

import alfonso.gamelog.event.GameSettled;
import alfonso.ledger.books.Balances;
import alfonso.ledger.books.BookStore;
import alfonso.ledger.books.Journal;
import alfonso.ledger.books.JournalReader;
import alfonso.ledger.books.OpenGames;
import alfonso.ledger.books.PrizePools;
import alfonso.ledger.books.RestoreConflicts;
import alfonso.ledger.books.Snapshots;
import alfonso.ledger.books.Statements;
import alfonso.ledger.funding.FundingResource;
import alfonso.ledger.limits.ProtectionStore;
import alfonso.messages.Envelope;
import alfonso.messages.LedgerEvent;
import alfonso.messages.LedgerEvent.HoldPlaced;
import alfonso.messages.LedgerEvent.HoldRefused;
import alfonso.messages.LedgerEvent.HoldReleased;
import alfonso.messages.LedgerEvent.SettlementSigned;
import alfonso.messages.LedgerEvent.TableFunded;
import alfonso.messages.LedgerEvent.TransferPosted;
import alfonso.messages.LedgerEvent.TransferRefused;
import alfonso.messages.Topic;
import alfonso.messages.money.Transfer;
import alfonso.platform.store.fence.CaughtUp;
import alfonso.platform.store.idempotency.Idempotency;
import alfonso.platform.store.inbox.Received;
import alfonso.platform.store.recovery.Restorer;
import alfonso.platform.store.transaction.Transaction;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;

/** Rebuilds the books, and the idempotency keys on money, from the ledger's own events; and those events from the books. */
@Singleton
final class LedgerRestorer implements Restorer {

    private final BookStore store;
    private final Journal journal;
    private final Balances balances;
    private final OpenGames games;
    private final PrizePools pools;
    private final Statements statements;
    private final Idempotency idempotency;
    private final RestoreConflicts conflicts;
    private final JournalReader reader;
    private final Snapshots snapshots;
    private final ProtectionStore protections;

    LedgerRestorer(
            BookStore store,
            Journal journal,
            Balances balances,
            OpenGames games,
            PrizePools pools,
            Statements statements,
            Idempotency idempotency,
            RestoreConflicts conflicts,
            JournalReader reader,
            Snapshots snapshots,
            ProtectionStore protections) {
        this.store = store;
        this.journal = journal;
        this.balances = balances;
        this.games = games;
        this.pools = pools;
        this.statements = statements;
        this.idempotency = idempotency;
        this.conflicts = conflicts;
        this.reader = reader;
        this.snapshots = snapshots;
        this.protections = protections;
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
        Set<UUID> holds = new HashSet<>(store.knownHoldsAmong(keysOf(HoldRefused.class, events)));
        Set<UUID> unbooked = new HashSet<>(statements.settledAmong(keysOf(SettlementSigned.class, events)));
        Set<UUID> funded = new HashSet<>(statements.settledAmong(keysOf(TableFunded.class, events)));
        funded.addAll(games.termsOf(keysOf(TableFunded.class, events)).keySet());
        funded.addAll(pools.knownAmong(keysOf(LedgerEvent.TournamentFunded.class, events)));
        Set<UUID> lostKeys = new HashSet<>(idempotency.restore(Received.only(LedgerEvent.Claimed.class, batch).stream()
                .map(event -> new Idempotency.Answered(event.claim(), FundingResource.answerTo(event)))
                .toList()));

        List<LedgerEvent> lost = new ArrayList<>();
        for (LedgerEvent event : events) {
            UUID key = requireNonNull(event.key());
            boolean isNew = event.movement()
                    .map(transfer -> transfers.add(transfer.id()))
                    .orElseGet(() -> (event instanceof HoldRefused && holds.add(key))
                            || (event instanceof SettlementSigned && unbooked.add(key))
                            || (event instanceof TableFunded && funded.add(key))
                            || (event instanceof LedgerEvent.TournamentFunded && funded.add(key))
                            || (event instanceof TransferRefused && lostKeys.remove(key))
                            || (event instanceof LedgerEvent.LimitsSet limits && protections.save(limits))
                            || (event instanceof LedgerEvent.ClosureSet closure && protections.save(closure))
                            || (event instanceof LedgerEvent.Excluded excluded && protections.save(excluded)));
            if (isNew) {
                lost.add(event);
            }
        }
        List<LedgerEvent> fitting = conflicts.resolve(lost);
        store.append(fitting);
        fitting.stream()
                .flatMap(event -> event.movement().stream())
                .mapToLong(Transfer::position)
                .min()
                .ifPresent(snapshots::dropFrom);
        return fitting.size();
    }

    /** Balances come last: across partitions, a buy-in may be read before the deposit that paid for it. */
    @Override
    public void finish() {
        balances.recompute();
    }

    @Override
    public void republish(Consumer<List<Envelope>> topic) {
        Consumer<List<? extends LedgerEvent>> send =
                events -> topic.accept(events.stream().map(Envelope::of).toList());
        reader.forEachPage(transfers -> send.accept(eventsOf(transfers)));
        idempotency.forEachLastingRefusal(keys -> send.accept(keys.stream()
                .map(key -> new TransferRefused(key.claim(), key.answer().problem()))
                .toList()));
        store.forEachRefusedHold(send::accept);
        protections.forEachPage(send);
        statements.forEachUnbooked(send::accept);
        pools.forEachPage(send::accept);
        games.forEachFunded(open -> send.accept(open.stream()
                .map(game -> new TableFunded(game.game(), game.terms(), requireNonNull(game.reservedAt())))
                .toList()));
    }

    void afterCatchingUp(@Observes CaughtUp caughtUp) {
        if (caughtUp.wentBack()) {
            journal.movePastRestored();
        }
    }

    /** The id of a transfer that staff made is that of its claim. */
    private List<LedgerEvent> eventsOf(List<Transfer> transfers) {
        Map<UUID, Idempotency.Answered> claims =
                idempotency.answered(transfers.stream().map(Transfer::id).toList());
        Map<UUID, GameSettled> signed = statements.of(
                transfers.stream().map(Transfer::game).filter(Objects::nonNull).toList());
        return transfers.stream()
                .<LedgerEvent>map(transfer -> switch (transfer.kind()) {
                    case DEPOSIT, WITHDRAWAL, ADJUSTMENT, RAKE_WITHDRAWAL ->
                        new TransferPosted(
                                requireNonNull(claims.get(transfer.id())).claim(), transfer);
                    case HOLD -> new HoldPlaced(transfer.holds().get(0), requireNonNull(transfer.subject()), transfer);
                    case RELEASE -> new HoldReleased(transfer.holds().get(0), transfer);
                    case PRIZES -> new LedgerEvent.TournamentPaid(requireNonNull(transfer.subject()), transfer);
                    case SETTLEMENT -> {
                        UUID game = requireNonNull(transfer.game());
                        GameSettled statement = signed.get(game);
                        yield statement == null
                                ? new LedgerEvent.SettlementBooked(game, transfer)
                                : new LedgerEvent.Settled(game, statement, transfer);
                    }
                })
                .toList();
    }

    private static List<UUID> keysOf(Class<? extends LedgerEvent> form, List<LedgerEvent> events) {
        return events.stream().filter(form::isInstance).map(LedgerEvent::key).toList();
    }
}
