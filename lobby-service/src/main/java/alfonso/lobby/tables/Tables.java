package alfonso.lobby.tables;

import alfonso.gamelog.crypto.Hash;
import alfonso.lobby.locks.LobbyLocks;
import alfonso.lobby.players.Viewers;
import alfonso.lobby.seats.EffectDispatcher;
import alfonso.lobby.seats.SeatEligibility;
import alfonso.lobby.seats.domain.Effects;
import alfonso.lobby.seats.domain.LedgerNews;
import alfonso.lobby.seats.domain.Reservation;
import alfonso.lobby.settings.LobbySettings;
import alfonso.lobby.tables.domain.Invitation;
import alfonso.lobby.tables.domain.Table;
import alfonso.lobby.tables.domain.TableDecider;
import alfonso.lobby.tables.domain.TablePlan;
import alfonso.lobby.terms.CurrencyTermsStore;
import alfonso.lobby.terms.TermsResolver;
import alfonso.lobby.terms.domain.CurrencyTerms;
import alfonso.lobby.terms.domain.Terms;
import alfonso.messages.LobbyEvent;
import alfonso.messages.access.Caller;
import alfonso.messages.access.IdempotencyClaim;
import alfonso.messages.access.Viewer;
import alfonso.messages.feeds.StaffAction;
import alfonso.messages.problems.Problem;
import alfonso.messages.problems.ProblemCode;
import alfonso.platform.store.idempotency.Idempotency;
import alfonso.platform.store.notices.Notices;
import alfonso.platform.store.transaction.Database;
import alfonso.platform.store.transaction.Transaction;
import alfonso.platform.web.Answer;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Changes tables: it locks and loads one, lets {@link TableDecider} decide, and stores what follows. */
@Singleton
public final class Tables {

    private final Database database;
    private final Idempotency idempotency;
    private final LobbyLocks locks;
    private final TableStore store;
    private final SeatEligibility eligibility;
    private final TermsResolver resolver;
    private final EffectDispatcher dispatcher;
    private final LobbySettings settings;
    private final CurrencyTermsStore currencyTerms;
    private final Viewers viewers;
    private final TableReader reader;
    private final Notices notices;

    Tables(
            Database database,
            Idempotency idempotency,
            LobbyLocks locks,
            TableStore store,
            SeatEligibility eligibility,
            TermsResolver resolver,
            EffectDispatcher dispatcher,
            LobbySettings settings,
            CurrencyTermsStore currencyTerms,
            Viewers viewers,
            TableReader reader,
            Notices notices) {
        this.database = database;
        this.idempotency = idempotency;
        this.locks = locks;
        this.store = store;
        this.eligibility = eligibility;
        this.resolver = resolver;
        this.dispatcher = dispatcher;
        this.settings = settings;
        this.currencyTerms = currencyTerms;
        this.viewers = viewers;
        this.reader = reader;
        this.notices = notices;
    }

    public Answer create(TableRequest request, Caller caller, IdempotencyClaim claim) {
        return idempotency.onceAwaiting(claim, transaction -> found(request, null, caller, claim.id(), transaction));
    }

    /** Has no answer yet if the table waits for its first buy-ins. */
    Optional<Answer> found(
            TableRequest request,
            TablePlan.@Nullable Rematch rematch,
            Caller caller,
            UUID call,
            Transaction transaction) {
        Terms terms = resolver.terms(request);
        String creator = caller.player();
        if (request.botSeats() > 0) {
            resolver.requireHousePlays(terms, "bots");
        }
        CurrencyTerms offered = currencyTerms.of(terms.currency());
        int life = Objects.requireNonNullElse(request.expiresInSeconds(), settings.tableSeconds());
        TablePlan plan = request.plan(
                UUID.randomUUID(),
                terms,
                offered.usualTurnSeconds(),
                creator,
                rematch,
                transaction.now().plusSeconds(life));
        Optional<Problem> refusal = Optional.ofNullable(creator)
                .flatMap(player -> eligibility.refusal(player, plan.id()))
                .or(() -> plan.objectionUnder(offered));
        if (refusal.isPresent()) {
            return refusal.map(Answer::of);
        }
        TableDecider decider =
                TableDecider.found(plan, call, request.commitment(), transaction.now(), UUID::randomUUID);
        Table table = decider.table();
        store.insert(table);
        decider.effects().events().forEach(transaction::publish);
        notices.record(caller, StaffAction.of("table.opened", plan.id()).to(terms), transaction);
        if (table.phase() != Table.Phase.OPEN) {
            return Optional.empty();
        }
        Invitation.eventsOf(plan, transaction.now()).forEach(event -> notices.report(event, transaction));
        return Optional.of(Answer.created(reader.show(table, viewers.ofSeated(creator))));
    }

    public Answer sit(UUID id, @Nullable Hash commitment, Caller caller, IdempotencyClaim claim) {
        String player = caller.playerId();
        return idempotency.onceAwaiting(claim, transaction -> reserve(id, player, commitment, claim.id(), transaction));
    }

    /** Has an answer only if it refuses. */
    Optional<Answer> reserve(UUID id, String player, @Nullable Hash commitment, UUID call, Transaction transaction) {
        Reservation reservation = new Reservation(UUID.randomUUID(), player, commitment, call, transaction.now());
        return eligibility
                .refusal(player, id)
                .or(() -> decide(id, viewers.ofSeated(player), transaction, decider -> sit(reservation, decider)))
                .map(Answer::of);
    }

    public Answer decline(UUID id, String player, Caller caller) {
        return change(
                id,
                caller,
                StaffAction.of("invitation.declined", id).from(Map.of("player", player)),
                decider -> decider.decline(player));
    }

    public Answer leave(UUID id, String player, Caller caller) {
        return change(
                id,
                caller,
                StaffAction.of("seat.freed", id).from(Map.of("player", player)),
                decider -> decider.leave(player));
    }

    public Answer cancel(UUID id, Caller caller) {
        return change(
                id,
                caller,
                StaffAction.of("table.cancelled", id),
                decider -> caller.isStaff()
                                || caller.playerId()
                                        .equals(decider.table().plan().creator())
                        ? decider.cancel()
                        : Optional.of(ProblemCode.FORBIDDEN.because("only its creator or staff may cancel a table")));
    }

    public void hear(LedgerNews news, Set<UUID> createdGames, Set<UUID> endedGames, Transaction transaction) {
        Set<UUID> subjects = new HashSet<>(createdGames);
        subjects.addAll(news.subjects());
        decideEach(store.unfinishedAmong(subjects), transaction, decider -> {
            news.answers().forEach(decider::hear);
            news.released().keySet().forEach(decider::holdReleased);
            if (createdGames.contains(decider.table().id())) {
                decider.gameCreated();
            }
            if (news.unfunded().contains(decider.table().id())) {
                decider.unfunded();
            }
        });
        store.markSeatsPlayed(endedGames);
    }

    /** The caller holds the player's lock. */
    public void evict(String player, List<UUID> ids, Problem reason, Transaction transaction) {
        decideEach(ids, transaction, decider -> decider.evict(player, reason));
    }

    /** Cancels the tables from before that time which have not filled. */
    public void callOff(Instant before, Transaction transaction) {
        decideEach(store.liveSinceBefore(before), transaction, TableDecider::callOff);
    }

    public List<LobbyEvent> questions() {
        return store.load(store.awaitingLedger()).stream()
                .flatMap(row -> row.toTable().questions().stream())
                .toList();
    }

    public List<UUID> due() {
        return database.read(() -> store.due(Instant.now()));
    }

    public void passTime(UUID id) {
        database.run(
                transaction -> decideEach(List.of(id), transaction, decider -> decider.passTime(transaction.now())));
    }

    /** A table keeps the terms that it was opened on, but takes no seat while play is paused. */
    private Optional<Problem> sit(Reservation reservation, TableDecider decider) {
        return currencyTerms
                .of(decider.table().plan().terms().currency())
                .objectionToSeat()
                .or(() -> decider.sit(reservation));
    }

    private Answer change(
            UUID id, Caller caller, StaffAction action, Function<TableDecider, Optional<Problem>> decision) {
        return database.change(transaction -> {
            Viewer viewer = viewers.of(caller);
            return decide(id, viewer, transaction, decider -> {
                        Table before = decider.table();
                        Optional<Problem> refusal = decision.apply(decider);
                        if (refusal.isEmpty() && !decider.table().equals(before)) {
                            notices.record(caller, action, transaction);
                        }
                        return refusal;
                    })
                    .map(Answer::of)
                    .orElseGet(() -> Answer.ok(
                            reader.show(TableRow.withId(id).orElseThrow().toTable(), viewer)));
        });
    }

    private Optional<Problem> decide(
            UUID id, Viewer viewer, Transaction transaction, Function<TableDecider, Optional<Problem>> decision) {
        locks.tables(List.of(id));
        Optional<TableRow> row = TableReader.visible(id, viewer);
        if (row.isEmpty()) {
            return Optional.of(Problem.notFound("table", id));
        }
        TableDecider decider = new TableDecider(row.get().toTable());
        Optional<Problem> refusal = decision.apply(decider);
        if (refusal.isEmpty()) {
            row.get().become(decider.table());
            dispatch(List.of(decider), transaction);
        }
        return refusal;
    }

    private void decideEach(List<UUID> ids, Transaction transaction, Consumer<TableDecider> decision) {
        if (ids.isEmpty()) {
            return;
        }
        locks.tables(ids);
        List<TableDecider> decided = new ArrayList<>();
        for (TableRow row : store.load(ids)) {
            TableDecider decider = new TableDecider(row.toTable());
            decision.accept(decider);
            row.become(decider.table());
            decided.add(decider);
        }
        dispatch(decided, transaction);
    }

    private void dispatch(List<TableDecider> decided, Transaction transaction) {
        List<Table> granted = decided.stream()
                .filter(decider -> !decider.effects().grants().isEmpty())
                .map(TableDecider::table)
                .toList();
        store.noteSittings(granted);
        decided.stream()
                .filter(decider -> decider.effects().grants().stream().anyMatch(Effects.Grant::created))
                .flatMap(decider -> Invitation.eventsOf(decider.table().plan(), transaction.now()).stream())
                .forEach(event -> notices.report(event, transaction));
        dispatcher.dispatch(decided.stream().map(TableDecider::effects).toList(), reader.showing(granted), transaction);
    }
}
