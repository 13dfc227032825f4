package alfonso.lobby.tournaments;

import static java.util.Objects.requireNonNull;

import alfonso.gamelog.crypto.Hash;
import alfonso.gamelog.crypto.Seed;
import alfonso.gamelog.event.Event;
import alfonso.gamelog.event.GameCreated;
import alfonso.games.Result;
import alfonso.lobby.locks.LobbyLocks;
import alfonso.lobby.players.Profiles;
import alfonso.lobby.players.Viewers;
import alfonso.lobby.seats.EffectDispatcher;
import alfonso.lobby.seats.SeatEligibility;
import alfonso.lobby.seats.domain.Effects;
import alfonso.lobby.seats.domain.Reservation;
import alfonso.lobby.terms.CurrencyTermsStore;
import alfonso.lobby.terms.domain.CurrencyTerms;
import alfonso.lobby.tournaments.domain.Entrant;
import alfonso.lobby.tournaments.domain.Tournament;
import alfonso.lobby.tournaments.domain.TournamentDecider;
import alfonso.lobby.tournaments.domain.TournamentPlan;
import alfonso.messages.FeedEvent;
import alfonso.messages.LedgerEvent;
import alfonso.messages.LobbyEvent;
import alfonso.messages.access.Caller;
import alfonso.messages.access.IdempotencyClaim;
import alfonso.messages.access.Viewer;
import alfonso.messages.feeds.EventType;
import alfonso.messages.feeds.StaffAction;
import alfonso.messages.money.Currency;
import alfonso.messages.money.Transfer;
import alfonso.messages.problems.Problem;
import alfonso.platform.store.idempotency.Idempotency;
import alfonso.platform.store.notices.Notices;
import alfonso.platform.store.transaction.Database;
import alfonso.platform.store.transaction.Transaction;
import alfonso.platform.web.Answer;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Changes tournaments: it locks and loads one, lets {@link TournamentDecider} decide, and stores what follows. */
@Singleton
public final class Tournaments {

    /** The answer to an entrant's own calls, which are kept for retries and so must be small. */
    record Entry(UUID tournament, String player, String currency, long fee) {

        static Entry of(TournamentPlan plan, String player) {
            return new Entry(
                    plan.id(), player, plan.fee().currency(), plan.fee().amount());
        }
    }

    /** The data of {@code tournament.finished}. It has no player's name, since a feed cannot be erased. */
    private record Finish(
            UUID tournament,
            String name,
            String rules,
            String currency,
            long fee,
            long rake,
            List<TournamentView.Standing> standings) {}

    private final Database database;
    private final Idempotency idempotency;
    private final LobbyLocks locks;
    private final TournamentStore store;
    private final TournamentReader reader;
    private final SeatEligibility eligibility;
    private final CurrencyTermsStore currencyTerms;
    private final EffectDispatcher dispatcher;
    private final Viewers viewers;
    private final Profiles profiles;
    private final Notices notices;

    Tournaments(
            Database database,
            Idempotency idempotency,
            LobbyLocks locks,
            TournamentStore store,
            TournamentReader reader,
            SeatEligibility eligibility,
            CurrencyTermsStore currencyTerms,
            EffectDispatcher dispatcher,
            Viewers viewers,
            Profiles profiles,
            Notices notices) {
        this.database = database;
        this.idempotency = idempotency;
        this.locks = locks;
        this.store = store;
        this.reader = reader;
        this.eligibility = eligibility;
        this.currencyTerms = currencyTerms;
        this.dispatcher = dispatcher;
        this.viewers = viewers;
        this.profiles = profiles;
        this.notices = notices;
    }

    Answer create(
            TournamentRequest request, Currency currency, int usualRakeBps, Caller caller, IdempotencyClaim claim) {
        return idempotency.once(claim, transaction -> {
            CurrencyTerms offered = currencyTerms.of(currency.code());
            TournamentPlan plan = request.plan(UUID.randomUUID(), offered, usualRakeBps, transaction.now());
            return offered.objectionToSeat().map(Answer::of).orElseGet(() -> {
                Tournament tournament = Tournament.opened(plan, Seed.random());
                store.insert(tournament);
                notices.record(
                        caller,
                        StaffAction.of("tournament.opened", plan.id()).to(TournamentView.summary(tournament)),
                        transaction);
                return Answer.created(TournamentView.whole(tournament, Map.of()));
            });
        });
    }

    Answer enter(
            UUID id, @Nullable Hash commitment, @Nullable Hash drawCommitment, Caller caller, IdempotencyClaim claim) {
        String player = caller.playerId();
        return idempotency.onceAwaiting(claim, transaction -> {
            Entrant entrant = Entrant.asking(
                    new Reservation(UUID.randomUUID(), player, commitment, claim.id(), transaction.now()),
                    drawCommitment);
            return eligibility
                    .refusal(player, id)
                    .or(() -> decide(
                                    id,
                                    viewers.ofSeated(player),
                                    transaction,
                                    decider -> pauseOf(decider).or(() -> decider.enter(entrant)))
                            .fold(entered -> Optional.empty(), Optional::of))
                    .map(Answer::of);
        });
    }

    Answer commit(UUID id, Hash commitment, Caller caller, IdempotencyClaim claim) {
        return changeEntry(id, caller, claim, decider -> decider.commit(caller.playerId(), commitment));
    }

    Answer reveal(UUID id, Seed seed, Caller caller, IdempotencyClaim claim) {
        return changeEntry(id, caller, claim, decider -> decider.reveal(caller.playerId(), seed));
    }

    Answer leave(UUID id, String player, Caller caller) {
        return change(
                id,
                caller,
                StaffAction.of("entry.freed", id).from(Map.of("player", player)),
                decider -> decider.leave(player));
    }

    Answer cancel(UUID id, Caller caller) {
        return change(
                id,
                caller,
                StaffAction.of("tournament.cancelled", id),
                decider -> decider.cancel("staff cancelled it"));
    }

    public void hear(List<LedgerEvent> booked, List<Event> logged, Transaction transaction) {
        Map<UUID, List<LedgerEvent>> bySubject = booked.stream().collect(Collectors.groupingBy(Tournaments::subjectOf));
        List<Event> played = logged.stream()
                .filter(event -> !(event.data() instanceof GameCreated terms) || terms.playedForChips())
                .toList();
        List<UUID> subjects = Stream.concat(
                        bySubject.keySet().stream(), played.stream().map(Event::game))
                .distinct()
                .toList();
        decideEach(store.concerning(subjects), transaction, decider -> {
            bySubject.getOrDefault(decider.tournament().id(), List.of()).forEach(decider::hear);
            played.forEach(event -> decider.hear(event.game(), event.data()));
        });
    }

    /** The caller holds the player's lock. */
    public void evict(String player, List<UUID> ids, Problem reason, Transaction transaction) {
        decideEach(ids, transaction, decider -> decider.evict(player, reason));
    }

    /** Cancels those from before that time, but for any whose prizes are on their way. */
    public void callOff(Instant before, Transaction transaction) {
        decideEach(
                store.liveSinceBefore(before),
                transaction,
                decider -> decider.cancel("it was under way in a backup that was put back"));
    }

    /** Does whatever follows from rows that have come back. */
    public void resume(Transaction transaction) {
        decideEach(store.liveSinceBefore(transaction.now()), transaction, decider -> {});
    }

    public List<LobbyEvent> questions() {
        List<UUID> waiting = store.awaitingLedger();
        return waiting.isEmpty()
                ? List.of()
                : store.load(waiting).stream()
                        .flatMap(tournament -> tournament.questions().stream())
                        .toList();
    }

    public List<UUID> due() {
        return database.read(() -> store.due(Instant.now()));
    }

    public void passTime(UUID id, Instant servingSince) {
        database.run(transaction -> decideEach(
                List.of(id),
                transaction,
                decider -> decider.passTime(pauseOf(decider).isPresent(), servingSince)));
    }

    private Optional<Problem> pauseOf(TournamentDecider decider) {
        return currencyTerms.of(decider.tournament().plan().fee().currency()).objectionToSeat();
    }

    private static UUID subjectOf(LedgerEvent event) {
        return event instanceof LedgerEvent.HoldRefused refused
                ? refused.subject()
                : requireNonNull(event.movement().map(Transfer::subject).orElseGet(event::key));
    }

    private Answer changeEntry(
            UUID id, Caller caller, IdempotencyClaim claim, Function<TournamentDecider, Optional<Problem>> decision) {
        return idempotency.once(
                claim,
                transaction -> decide(id, viewers.of(caller), transaction, decision)
                        .fold(tournament -> Answer.ok(Entry.of(tournament.plan(), caller.playerId())), Answer::of));
    }

    private Answer change(
            UUID id, Caller caller, StaffAction action, Function<TournamentDecider, Optional<Problem>> decision) {
        return database.change(transaction -> {
            Viewer viewer = viewers.of(caller);
            return decide(id, viewer, transaction, decision)
                    .fold(
                            tournament -> {
                                notices.record(caller, action, transaction);
                                return Answer.ok(reader.show(tournament, viewer));
                            },
                            Answer::of);
        });
    }

    private Result<Tournament, Problem> decide(
            UUID id, Viewer viewer, Transaction transaction, Function<TournamentDecider, Optional<Problem>> decision) {
        locks.tournaments(List.of(id));
        Optional<Tournament> before = reader.visible(id, viewer);
        if (before.isEmpty()) {
            return Result.refused(Problem.notFound("tournament", id));
        }
        TournamentDecider decider = new TournamentDecider(before.get(), transaction.now(), UUID::randomUUID);
        return decision.apply(decider)
                .map(Result::<Tournament, Problem>refused)
                .orElseGet(() -> Result.ok(save(before.get(), decider, transaction)));
    }

    private void decideEach(List<UUID> ids, Transaction transaction, Consumer<TournamentDecider> decision) {
        if (ids.isEmpty()) {
            return;
        }
        locks.tournaments(ids);
        for (Tournament before : store.load(ids)) {
            TournamentDecider decider = new TournamentDecider(before, transaction.now(), UUID::randomUUID);
            decision.accept(decider);
            save(before, decider, transaction);
        }
    }

    private Tournament save(Tournament before, TournamentDecider decider, Transaction transaction) {
        Effects effects = decider.conclude();
        Tournament after = decider.tournament();
        TournamentPlan plan = after.plan();
        store.save(before, after);
        profiles.note(effects.grants().stream()
                .map(grant -> new Profiles.Sitting(
                        requireNonNull(grant.player()), plan.fee().currency()))
                .toList());
        dispatcher.dispatch(List.of(effects), grant -> Entry.of(plan, requireNonNull(grant.player())), transaction);
        if (after.phase() == Tournament.Phase.FINISHED && before.phase() != Tournament.Phase.FINISHED) {
            Finish finish = new Finish(
                    plan.id(),
                    plan.name(),
                    plan.game().rules(),
                    plan.fee().currency(),
                    plan.fee().amount(),
                    after.pool().rake(),
                    TournamentView.standings(after, Map.of()));
            notices.report(
                    FeedEvent.about(plan.id(), EventType.TOURNAMENT_FINISHED, transaction.now(), finish), transaction);
        }
        return after;
    }
}
