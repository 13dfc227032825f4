package alfonso.lobby.tables;

import alfonso.gamelog.crypto.Hash;
import alfonso.lobby.locks.LobbyLocks;
import alfonso.lobby.players.Profiles;
import alfonso.lobby.players.Viewers;
import alfonso.lobby.seats.Admission;
import alfonso.lobby.seats.Dispatcher;
import alfonso.lobby.seats.Lookups;
import alfonso.lobby.seats.domain.HoldAnswer;
import alfonso.lobby.seats.domain.Reservation;
import alfonso.lobby.settings.Settings;
import alfonso.lobby.tables.domain.Seating;
import alfonso.lobby.tables.domain.Table;
import alfonso.lobby.tables.domain.TablePlan;
import alfonso.lobby.terms.CurrencyTermsStore;
import alfonso.lobby.terms.Offers;
import alfonso.lobby.terms.domain.CurrencyTerms;
import alfonso.lobby.terms.domain.Terms;
import alfonso.messages.access.Claim;
import alfonso.messages.access.Viewer;
import alfonso.messages.problems.Problem;
import alfonso.messages.problems.ProblemCode;
import alfonso.platform.store.idempotency.Idempotency;
import alfonso.platform.store.transaction.Database;
import alfonso.platform.store.transaction.Transaction;
import alfonso.platform.web.Answer;
import alfonso.platform.web.Caller;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Changes tables: it locks and loads one, lets {@link Seating} decide, and stores what follows. */
@Singleton
public final class Tables {

    private final Database database;
    private final Idempotency idempotency;
    private final LobbyLocks locks;
    private final Lookups lookups;
    private final Admission admission;
    private final Offers offers;
    private final Dispatcher dispatcher;
    private final Settings settings;
    private final CurrencyTermsStore currencyTerms;
    private final Viewers viewers;
    private final Listings listings;
    private final Profiles profiles;

    Tables(
            Database database,
            Idempotency idempotency,
            LobbyLocks locks,
            Lookups lookups,
            Admission admission,
            Offers offers,
            Dispatcher dispatcher,
            Settings settings,
            CurrencyTermsStore currencyTerms,
            Viewers viewers,
            Listings listings,
            Profiles profiles) {
        this.database = database;
        this.idempotency = idempotency;
        this.locks = locks;
        this.lookups = lookups;
        this.admission = admission;
        this.offers = offers;
        this.dispatcher = dispatcher;
        this.settings = settings;
        this.currencyTerms = currencyTerms;
        this.viewers = viewers;
        this.listings = listings;
        this.profiles = profiles;
    }

    public Answer create(TableRequest request, Caller caller, Claim claim) {
        Terms terms = offers.terms(request);
        String creator = caller.player();
        if (request.botSeats() > 0) {
            offers.requireHousePlays(terms, "bots");
        }
        return idempotency.onceAwaiting(claim, transaction -> {
            CurrencyTerms offered = currencyTerms.of(terms.currency());
            TablePlan plan = request.plan(
                    UUID.randomUUID(),
                    terms,
                    offered.usualTurnSeconds(),
                    creator,
                    transaction.now().plus(settings.tableLife()));
            Optional<Problem> refusal = Optional.ofNullable(creator)
                    .flatMap(player -> admission.refusal(player, plan.id()))
                    .or(() -> offered.objectionToTable(plan));
            if (refusal.isPresent()) {
                return refusal.map(Answer::of);
            }
            Seating seating =
                    Seating.found(plan, claim.id(), request.commitment(), transaction.now(), UUID::randomUUID);
            Table table = seating.table();
            TableRow.insert(table);
            seating.effects().events().forEach(transaction::publish);
            return table.phase() == Table.Phase.OPEN
                    ? Optional.of(Answer.created(listings.show(table, viewers.ofSeated(creator))))
                    : Optional.empty();
        });
    }

    public Answer sit(UUID id, @Nullable Hash commitment, Caller caller, Claim claim) {
        String player = caller.playerId();
        return idempotency.onceAwaiting(claim, transaction -> {
            Reservation reservation =
                    new Reservation(UUID.randomUUID(), player, commitment, claim.id(), transaction.now());
            return admission
                    .refusal(player, id)
                    .or(() -> decide(id, viewers.ofSeated(player), transaction, seating -> sit(reservation, seating)))
                    .map(Answer::of);
        });
    }

    public Answer leave(UUID id, String player, Caller caller) {
        return change(id, caller, seating -> seating.leave(player));
    }

    public Answer cancel(UUID id, Caller caller) {
        return change(
                id,
                caller,
                seating -> caller.role() == Caller.Role.OPERATOR
                                || caller.playerId()
                                        .equals(seating.table().plan().creator())
                        ? seating.cancel()
                        : Optional.of(
                                ProblemCode.FORBIDDEN.because("only its creator or the operator may cancel a table")));
    }

    public void hear(List<HoldAnswer> answers, Set<UUID> createdGames, Set<UUID> endedGames, Transaction transaction) {
        Set<UUID> subjects = new HashSet<>(createdGames);
        answers.forEach(answer -> subjects.add(answer.subject()));
        decideEach(lookups.unfinishedTablesAmong(subjects), transaction, seating -> {
            answers.forEach(seating::hear);
            if (createdGames.contains(seating.table().id())) {
                seating.gameCreated();
            }
        });
        lookups.markSeatsPlayed(endedGames);
    }

    /** The caller holds the player's lock. */
    public void evict(String player, List<UUID> ids, Transaction transaction) {
        decideEach(ids, transaction, seating -> seating.evict(player, Admission.suspension(player)));
    }

    public List<UUID> due() {
        return database.read(() -> TableRow.due(Instant.now()));
    }

    public void passTime(UUID id) {
        database.run(
                transaction -> decideEach(List.of(id), transaction, seating -> seating.passTime(transaction.now())));
    }

    /** A table keeps the terms that it was opened on, but takes no seat while play is paused. */
    private Optional<Problem> sit(Reservation reservation, Seating seating) {
        return currencyTerms
                .of(seating.table().plan().terms().currency())
                .objectionToSeat()
                .or(() -> seating.sit(reservation));
    }

    private Answer change(UUID id, Caller caller, Function<Seating, Optional<Problem>> decision) {
        return database.change(transaction -> {
            Viewer viewer = viewers.of(caller);
            return decide(id, viewer, transaction, decision)
                    .map(Answer::of)
                    .orElseGet(() -> Answer.ok(
                            listings.show(TableRow.withId(id).orElseThrow().toTable(), viewer)));
        });
    }

    private Optional<Problem> decide(
            UUID id, Viewer viewer, Transaction transaction, Function<Seating, Optional<Problem>> decision) {
        locks.tables(List.of(id));
        Optional<TableRow> row = Listings.visible(id, viewer);
        if (row.isEmpty()) {
            return Optional.of(Problem.notFound("table", id));
        }
        Seating seating = new Seating(row.get().toTable());
        Optional<Problem> refusal = decision.apply(seating);
        if (refusal.isEmpty()) {
            row.get().become(seating.table());
            dispatch(List.of(seating), transaction);
        }
        return refusal;
    }

    private void decideEach(List<UUID> ids, Transaction transaction, Consumer<Seating> decision) {
        if (ids.isEmpty()) {
            return;
        }
        locks.tables(ids);
        List<Seating> decided = new ArrayList<>();
        for (TableRow row : TableRow.withIds(ids)) {
            Seating seating = new Seating(row.toTable());
            decision.accept(seating);
            row.become(seating.table());
            decided.add(seating);
        }
        dispatch(decided, transaction);
    }

    private void dispatch(List<Seating> decided, Transaction transaction) {
        List<Table> granted = decided.stream()
                .filter(seating -> !seating.effects().grants().isEmpty())
                .map(Seating::table)
                .toList();
        profiles.noteSittings(granted);
        dispatcher.dispatch(decided.stream().map(Seating::effects).toList(), listings.showing(granted), transaction);
    }
}
