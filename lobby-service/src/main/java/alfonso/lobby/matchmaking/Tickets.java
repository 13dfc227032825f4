package alfonso.lobby.matchmaking;

import alfonso.lobby.locks.LobbyLocks;
import alfonso.lobby.matchmaking.domain.Ticket;
import alfonso.lobby.matchmaking.domain.TicketPool;
import alfonso.lobby.ratings.RatingRow;
import alfonso.lobby.seats.EffectDispatcher;
import alfonso.lobby.seats.SeatEligibility;
import alfonso.lobby.seats.domain.LedgerNews;
import alfonso.lobby.seats.domain.Reservation;
import alfonso.lobby.settings.LobbySettings;
import alfonso.lobby.tables.TableStore;
import alfonso.lobby.terms.CurrencyTermsStore;
import alfonso.lobby.terms.TermsResolver;
import alfonso.lobby.terms.domain.CurrencyTerms;
import alfonso.lobby.terms.domain.Terms;
import alfonso.messages.LobbyEvent;
import alfonso.messages.access.Caller;
import alfonso.messages.access.IdempotencyClaim;
import alfonso.messages.feeds.StaffAction;
import alfonso.messages.problems.Problem;
import alfonso.messages.problems.ProblemCode;
import alfonso.messages.problems.ProblemException;
import alfonso.platform.store.idempotency.Idempotency;
import alfonso.platform.store.notices.Notices;
import alfonso.platform.store.transaction.Database;
import alfonso.platform.store.transaction.Transaction;
import alfonso.platform.web.Answer;
import alfonso.platform.web.Polling;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Changes tickets: it locks and loads their pool, lets {@link TicketPool} decide, and stores what follows. */
@Singleton
public final class Tickets {

    private final Database database;
    private final Idempotency idempotency;
    private final LobbyLocks locks;
    private final TicketStore store;
    private final SeatEligibility eligibility;
    private final TermsResolver resolver;
    private final EffectDispatcher dispatcher;
    private final TicketReader reader;
    private final LobbySettings settings;
    private final CurrencyTermsStore currencyTerms;
    private final TableStore tables;
    private final Notices notices;

    Tickets(
            Database database,
            Idempotency idempotency,
            LobbyLocks locks,
            TicketStore store,
            SeatEligibility eligibility,
            TermsResolver resolver,
            EffectDispatcher dispatcher,
            TicketReader reader,
            LobbySettings settings,
            CurrencyTermsStore currencyTerms,
            TableStore tables,
            Notices notices) {
        this.database = database;
        this.idempotency = idempotency;
        this.locks = locks;
        this.store = store;
        this.eligibility = eligibility;
        this.resolver = resolver;
        this.dispatcher = dispatcher;
        this.reader = reader;
        this.settings = settings;
        this.currencyTerms = currencyTerms;
        this.tables = tables;
        this.notices = notices;
    }

    public Answer create(TicketRequest request, String player, IdempotencyClaim claim) {
        Terms terms = resolver.terms(request);
        if (request.botsAfterSeconds() != null) {
            resolver.requireHousePlays(terms, "botsAfterSeconds");
        }
        return idempotency.onceAwaiting(claim, transaction -> {
            UUID id = UUID.randomUUID();
            CurrencyTerms offered = currencyTerms.of(terms.currency());
            int turnSeconds = Objects.requireNonNullElse(request.turnSeconds(), offered.usualTurnSeconds());
            Optional<Problem> refusal = eligibility
                    .refusal(player, id)
                    .or(() -> offered.objectionToPlay(terms, request.botsAfterSeconds() != null))
                    .or(() -> offered.objectionToClock(turnSeconds, false));
            if (refusal.isEmpty()) {
                Reservation reservation =
                        new Reservation(UUID.randomUUID(), player, request.commitment(), claim.id(), transaction.now());
                double rating = RatingRow.of(player, terms.rules()).rating();
                Ticket ticket = Ticket.asked(
                        id,
                        terms,
                        turnSeconds,
                        reservation,
                        rating,
                        request.botsAfterSeconds(),
                        Duration.ofSeconds(settings.ticketSeconds()));
                new TicketRow(ticket).persist();
                transaction.publish(ticket.holdWanted());
            }
            return refusal.map(Answer::of);
        });
    }

    /** The ticket as it ended. One that was seated first is shown once its game can be read. */
    public TicketView cancel(UUID id, Caller caller) {
        // Reading it refuses all but its owner and staff.
        String owner = reader.ticket(id, caller).player();
        database.run(transaction -> decideEach(store.livePoolsOf(List.of(id)), transaction, pool -> {
            List<Ticket> before = List.copyOf(pool.tickets());
            pool.cancel(id);
            if (!before.equals(List.copyOf(pool.tickets()))) {
                notices.record(
                        caller, StaffAction.of("ticket.cancelled", id).from(Map.of("player", owner)), transaction);
            }
        }));
        return Polling.untilPresent(() ->
                        Optional.of(reader.ticket(id, caller)).filter(ended -> ended.phase() != Ticket.Phase.SEATED))
                .map(TicketView::of)
                .orElseThrow(() -> new ProblemException(ProblemCode.OUTCOME_UNKNOWN.because(
                        "the ticket was matched, but its game has not begun yet; ask again")));
    }

    public void hear(LedgerNews news, Set<UUID> createdGames, Transaction transaction) {
        decideEach(store.livePoolsOf(news.subjects()), transaction, pool -> {
            news.answers().forEach(pool::hear);
            news.released().keySet().forEach(pool::holdReleased);
            match(pool, transaction);
        });
        store.showTicketsTheirGames(createdGames);
        store.cancelSeatedAt(news.unfunded());
    }

    public List<LobbyEvent> questions() {
        return store.awaitingLedger().stream()
                .map(row -> row.toTicket().holdWanted())
                .toList();
    }

    /** The caller holds the player's lock. */
    public void evict(String player, List<UUID> tickets, Problem reason, Transaction transaction) {
        decideEach(store.livePoolsOf(tickets), transaction, pool -> pool.evict(player, reason));
    }

    public List<UUID> pools() {
        return database.read(() -> store.livePools());
    }

    public void match(UUID poolId) {
        database.run(transaction -> decideEach(List.of(poolId), transaction, pool -> match(pool, transaction)));
    }

    private void match(TicketPool pool, Transaction transaction) {
        pool.currency()
                .ifPresent(currency -> pool.match(currencyTerms.of(currency), transaction.now(), UUID::randomUUID));
    }

    private void decideEach(List<UUID> poolIds, Transaction transaction, Consumer<TicketPool> decision) {
        locks.pools(poolIds);
        for (UUID poolId : poolIds) {
            List<TicketRow> rows = store.inPool(poolId);
            TicketPool pool =
                    new TicketPool(rows.stream().map(TicketRow::toTicket).toList());
            decision.accept(pool);
            save(rows, pool, transaction);
        }
    }

    private void save(List<TicketRow> rows, TicketPool pool, Transaction transaction) {
        Map<UUID, Ticket> tickets = pool.tickets().stream().collect(Collectors.toMap(Ticket::id, ticket -> ticket));
        Map<UUID, TicketRow> stored = rows.stream().collect(Collectors.toMap(TicketRow::id, row -> row));
        for (Ticket ticket : pool.tickets()) {
            TicketRow row = stored.get(ticket.id());
            if (row == null) {
                new TicketRow(ticket).persist();
            } else {
                row.become(ticket);
            }
        }
        pool.tables().forEach(tables::insert);
        tables.noteSittings(pool.tables());
        dispatcher.dispatch(
                List.of(pool.effects()),
                grant -> TicketView.of(Objects.requireNonNull(tickets.get(grant.subject()))),
                transaction);
    }
}
