package alfonso.lobby;

import alfonso.gamelog.Hash;
import alfonso.lobby.api.TableRequest;
import alfonso.lobby.api.TableView;
import alfonso.lobby.domain.HoldAnswer;
import alfonso.lobby.domain.Reservation;
import alfonso.lobby.domain.Seating;
import alfonso.lobby.domain.Table;
import alfonso.lobby.domain.TablePlan;
import alfonso.lobby.domain.Terms;
import alfonso.lobby.store.Lookups;
import alfonso.lobby.store.TableRow;
import alfonso.messages.Claim;
import alfonso.messages.Problem;
import alfonso.messages.ProblemCode;
import alfonso.platform.store.Database;
import alfonso.platform.store.Transaction;
import alfonso.platform.store.keys.Idempotency;
import alfonso.platform.web.Answer;
import alfonso.platform.web.Caller;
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

    Tables(
            Database database,
            Idempotency idempotency,
            LobbyLocks locks,
            Lookups lookups,
            Admission admission,
            Offers offers,
            Dispatcher dispatcher,
            Settings settings) {
        this.database = database;
        this.idempotency = idempotency;
        this.locks = locks;
        this.lookups = lookups;
        this.admission = admission;
        this.offers = offers;
        this.dispatcher = dispatcher;
        this.settings = settings;
    }

    public Answer create(TableRequest request, Caller caller, Claim claim) {
        Terms terms = offers.terms(request);
        String creator = caller.player();
        if (request.botSeats() > 0) {
            offers.requireHousePlays(terms, "bots");
        }
        return idempotency.onceAwaiting(claim, transaction -> {
            TablePlan plan = request.plan(
                    UUID.randomUUID(), terms, creator, transaction.now().plus(settings.tableLife()));
            Optional<Problem> refusal = creator == null ? Optional.empty() : admission.refusal(creator, plan.id());
            if (refusal.isPresent()) {
                return refusal.map(Answer::of);
            }
            Seating seating =
                    Seating.found(plan, claim.id(), request.commitment(), transaction.now(), UUID::randomUUID);
            Table table = seating.table();
            TableRow.insert(table);
            seating.effects().events().forEach(transaction::publish);
            return table.phase() == Table.Phase.OPEN
                    ? Optional.of(Answer.created(Listings.show(table)))
                    : Optional.empty();
        });
    }

    public Answer sit(UUID id, @Nullable Hash commitment, Caller caller, Claim claim) {
        String player = caller.playerId();
        return idempotency.onceAwaiting(
                claim,
                transaction -> admission
                        .refusal(player, id)
                        .or(() -> decide(
                                id,
                                caller,
                                transaction,
                                seating -> seating.sit(new Reservation(
                                        UUID.randomUUID(), player, commitment, claim.id(), transaction.now()))))
                        .map(Answer::of));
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

    void hear(List<HoldAnswer> answers, Set<UUID> createdGames, Transaction transaction) {
        Set<UUID> subjects = new HashSet<>(createdGames);
        answers.forEach(answer -> subjects.add(answer.subject()));
        decideEach(lookups.unfinishedTablesAmong(subjects), transaction, seating -> {
            answers.forEach(seating::hear);
            if (createdGames.contains(seating.table().id())) {
                seating.gameCreated();
            }
        });
        lookups.markSeatsPlayed(createdGames);
    }

    /** The caller holds the player's lock. */
    void evict(String player, List<UUID> ids, Transaction transaction) {
        decideEach(ids, transaction, seating -> seating.evict(player, Admission.suspension(player)));
    }

    List<UUID> due() {
        return database.read(() -> TableRow.due(Instant.now()));
    }

    void passTime(UUID id) {
        database.run(
                transaction -> decideEach(List.of(id), transaction, seating -> seating.passTime(transaction.now())));
    }

    private Answer change(UUID id, Caller caller, Function<Seating, Optional<Problem>> decision) {
        return database.change(transaction -> decide(id, caller, transaction, decision)
                .map(Answer::of)
                .orElseGet(() -> Answer.ok(
                        Listings.show(TableRow.withId(id).orElseThrow().toTable()))));
    }

    private Optional<Problem> decide(
            UUID id, Caller caller, Transaction transaction, Function<Seating, Optional<Problem>> decision) {
        locks.tables(List.of(id));
        Optional<TableRow> row = Listings.visible(id, caller);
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
        Map<UUID, TableView> shown = Listings.show(decided.stream()
                .filter(seating -> !seating.effects().grants().isEmpty())
                .map(Seating::table)
                .toList());
        dispatcher.dispatch(
                decided.stream().map(Seating::effects).toList(),
                id -> Objects.requireNonNull(shown.get(id)),
                transaction);
    }
}
