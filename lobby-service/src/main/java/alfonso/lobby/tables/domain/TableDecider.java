package alfonso.lobby.tables.domain;

import alfonso.gamelog.crypto.Hash;
import alfonso.lobby.seats.domain.Effects;
import alfonso.lobby.seats.domain.HoldAnswer;
import alfonso.lobby.seats.domain.Reservation;
import alfonso.lobby.tables.domain.Seat.Status;
import alfonso.lobby.tables.domain.Table.Phase;
import alfonso.messages.LobbyEvent;
import alfonso.messages.problems.Problem;
import alfonso.messages.problems.ProblemCode;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The decisions about one table, made on a working copy of it. A hold that was asked for leaves in one of three ways:
 * refused, unwanted, or in the filled table's game.
 */
public final class TableDecider {

    /** The ledger's own words would tell a player the house's balance. */
    private static final Problem HOUSE_CANNOT_PAY =
            ProblemCode.INSUFFICIENT_FUNDS.because("the house cannot pay the buy-ins of the bots");

    private final TablePlan plan;
    private final List<Seat> seats;
    private final Set<String> declined;
    private final Effects effects = new Effects();
    private Phase phase;
    private @Nullable UUID foundingCall;

    public TableDecider(Table table) {
        this.plan = table.plan();
        this.seats = new ArrayList<>(table.seats());
        this.declined = new LinkedHashSet<>(table.declined());
        this.phase = table.phase();
        this.foundingCall = table.foundingCall();
    }

    /** A new table, which opens once its creator and its bots have paid. */
    public static TableDecider found(
            TablePlan plan, UUID call, @Nullable Hash commitment, Instant now, Supplier<UUID> newIds) {
        List<Seat> seats = new ArrayList<>();
        if (plan.creator() != null) {
            seats.add(new Seat(new Reservation(newIds.get(), plan.creator(), commitment, null, now), Status.QUEUED));
        }
        for (int bot = 1; bot <= plan.bots(); bot++) {
            seats.add(new Seat(Reservation.ofHouse(newIds.get(), bot, now), Status.QUEUED));
        }
        TableDecider decider = new TableDecider(new Table(plan, Phase.FORMING, seats, List.of(), call));
        decider.advance();
        return decider;
    }

    public Table table() {
        return new Table(plan, phase, seats, List.copyOf(declined), foundingCall);
    }

    public Effects effects() {
        return effects;
    }

    /** Whoever finds every place spoken for waits in line, since those ahead may be unable to pay. */
    public Optional<Problem> sit(Reservation reservation) {
        if (phase != Phase.OPEN || hasExpired(reservation.at())) {
            return Optional.of(notOpen());
        }
        if (plan.rematch() != null && !plan.rematch().players().contains(reservation.player())) {
            return Optional.of(ProblemCode.FORBIDDEN.because("this table is a rematch, for the players of game "
                    + plan.rematch().game()));
        }
        if (seatOf(reservation.player()).isPresent()) {
            return Optional.of(
                    ProblemCode.ALREADY_SEATED.because(reservation.player() + " already has a seat at this table"));
        }
        declined.remove(reservation.player());
        seats.add(seats.size() - plan.bots(), new Seat(reservation, Status.QUEUED));
        advance();
        return Optional.empty();
    }

    public Optional<Problem> leave(String player) {
        if (phase != Phase.OPEN) {
            return Optional.of(notOpen());
        }
        if (seatOf(player).isEmpty()) {
            return Optional.of(ProblemCode.NOT_FOUND.because(player + " has no seat at this table"));
        }
        evict(player, ProblemCode.TABLE_NOT_OPEN.because(player + " left before the seat was confirmed"));
        return Optional.empty();
    }

    /** A table that can no longer fill is cancelled, so that nobody's buy-in waits for it. */
    public Optional<Problem> decline(String player) {
        if (!plan.invitees().contains(player)) {
            return Optional.of(ProblemCode.NOT_FOUND.because(player + " has no invitation to this table"));
        }
        if (declined.contains(player)) {
            return Optional.empty();
        }
        if (phase != Phase.OPEN) {
            return Optional.of(notOpen());
        }
        declined.add(player);
        evict(player, ProblemCode.TABLE_NOT_OPEN.because(player + " declined before the seat was confirmed"));
        int willing = plan.invitees().size() - declined.size() + (plan.creator() == null ? 0 : 1);
        if (willing + plan.bots() < plan.terms().size()) {
            close(Phase.CANCELLED, "too many of those who were invited have declined");
        }
        return Optional.empty();
    }

    /** Takes a player's seat away, unless it is too late. */
    public void evict(String player, Problem reason) {
        seatOf(player).filter(seat -> phase.isLive()).ifPresent(seat -> {
            free(seat);
            turnAway(seat, reason);
        });
    }

    public Optional<Problem> cancel() {
        if (phase != Phase.OPEN) {
            return Optional.of(notOpen());
        }
        close(Phase.CANCELLED, "the table was cancelled");
        return Optional.empty();
    }

    public void hear(HoldAnswer answer) {
        for (Seat seat : seatsThat(Status.ASKED)) {
            if (!seat.reservation().hold().equals(answer.hold())) {
                continue;
            }
            if (answer.refusal() == null) {
                replace(seat, seat.in(Status.CONFIRMED));
                advance();
            } else {
                seats.remove(seat);
                turnAway(seat, seat.reservation().isBot() ? HOUSE_CANNOT_PAY : answer.refusal());
            }
        }
    }

    /** Staff have freed a hold. A filled table waits to hear what the ledger makes of that. */
    public void holdReleased(UUID hold) {
        seats.stream()
                .filter(seat -> seat.reservation().hold().equals(hold))
                .findFirst()
                .ifPresent(seat -> {
                    if (seat.reservation().isBot()) {
                        callOff();
                    } else {
                        evict(seat.player(), ProblemCode.TABLE_NOT_OPEN.because("the buy-in was given back"));
                    }
                });
    }

    /** Cancels it unless it has filled. */
    public void callOff() {
        if (phase == Phase.FORMING) {
            effects.abandon(foundingCall);
            drop();
        } else if (phase == Phase.OPEN) {
            cancel();
        }
    }

    /** The ledger will not pay for its game. */
    public void unfunded() {
        if (phase == Phase.FILLED) {
            String why = "the table was cancelled, since a buy-in was no longer held";
            effects.refuse(foundingCall, ProblemCode.TABLE_NOT_OPEN.because(why));
            foundingCall = null;
            close(Phase.CANCELLED, why);
        }
    }

    public void gameCreated() {
        if (phase == Phase.FILLED) {
            phase = Phase.STARTED;
            answerSeated();
        }
    }

    public void passTime(Instant now) {
        if (phase == Phase.OPEN && hasExpired(now)) {
            close(Phase.CANCELLED, "the table has expired");
        }
        List<Seat> overdue = seats.stream()
                .filter(seat ->
                        !seat.isConfirmed() && !now.isBefore(seat.reservation().deadline()))
                .toList();
        for (Seat seat : overdue) {
            free(seat);
            effects.abandon(seat.reservation().call());
        }
        if (phase == Phase.FORMING && !overdue.isEmpty()) {
            effects.abandon(foundingCall);
            drop();
        }
        advance();
    }

    /** Does all that follows from the seats as they now stand. */
    private void advance() {
        List<Seat> line = seatsThat(Status.QUEUED);
        int vacancies = plan.terms().size() - (seats.size() - line.size());
        line.stream().limit(vacancies).forEach(seat -> {
            replace(seat, seat.in(Status.ASKED));
            effects.publish(seat.reservation().wanted(plan.id(), plan.terms().buyIn()));
        });
        if (phase == Phase.FORMING && seats.stream().allMatch(Seat::isConfirmed)) {
            phase = Phase.OPEN;
            if (!plan.invitees().isEmpty()) {
                effects.publish(new LobbyEvent.Invited(plan.id(), plan.invitees()));
            }
        }
        if (phase == Phase.OPEN
                && seatsThat(Status.CONFIRMED).size() == plan.terms().size()) {
            fill();
        } else if (phase == Phase.OPEN) {
            answerSeated();
        }
    }

    /** The call that brought the last seat goes on waiting, for {@link #gameCreated}. */
    private void fill() {
        phase = Phase.FILLED;
        for (Seat seat : seatsThat(Status.QUEUED)) {
            free(seat);
            effects.refuse(seat.reservation().call(), notOpen());
        }
        effects.publish(plan.filledBy(seats));
    }

    private void answerSeated() {
        effects.grant(foundingCall, plan.creator(), plan.id(), true);
        foundingCall = null;
        for (Seat seat : seatsThat(Status.CONFIRMED)) {
            effects.grant(seat.reservation().call(), seat.player(), plan.id(), false);
            replace(seat, new Seat(seat.reservation().answered(), Status.CONFIRMED));
        }
    }

    /** A table cannot form without one of its first seats. An open one goes on. */
    private void turnAway(Seat gone, Problem reason) {
        effects.refuse(gone.reservation().call(), reason);
        if (phase == Phase.FORMING) {
            effects.refuse(foundingCall, reason);
            drop();
        }
        advance();
    }

    private void drop() {
        foundingCall = null;
        close(Phase.DROPPED, "the table could not be opened");
    }

    private void close(Phase end, String why) {
        phase = end;
        for (Seat seat : List.copyOf(seats)) {
            free(seat);
            effects.refuse(seat.reservation().call(), ProblemCode.TABLE_NOT_OPEN.because(why));
        }
    }

    private void free(Seat seat) {
        seats.remove(seat);
        if (seat.status() != Status.QUEUED) {
            effects.publish(seat.reservation().unwanted(plan.id()));
        }
    }

    private Problem notOpen() {
        return ProblemCode.TABLE_NOT_OPEN.because(
                switch (phase) {
                    case FILLED, STARTED -> "the table is full, and its game has begun";
                    case OPEN -> "the table has expired";
                    case FORMING, DROPPED -> "the table has not been opened";
                    case CANCELLED -> "the table was cancelled, or has expired";
                });
    }

    private boolean hasExpired(Instant now) {
        return !now.isBefore(plan.expiresAt());
    }

    private Optional<Seat> seatOf(String player) {
        return seats.stream().filter(seat -> seat.player().equals(player)).findFirst();
    }

    private List<Seat> seatsThat(Status status) {
        return seats.stream().filter(seat -> seat.status() == status).toList();
    }

    private void replace(Seat seat, Seat next) {
        seats.set(seats.indexOf(seat), next);
    }
}
