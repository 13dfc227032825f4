package alfonso.lobby.tables.domain;

import alfonso.lobby.seats.domain.Reservation;
import alfonso.messages.LobbyEvent;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A table as it stands. {@link TableDecider} changes it.
 *
 * @param seats people in the order of their coming, and then bots
 * @param declined the invitees who have said no
 * @param foundingCall the call that made the table, until it is answered
 */
public record Table(
        TablePlan plan,
        Phase phase,
        List<Seat> seats,
        List<String> declined,
        @Nullable UUID foundingCall) {

    public enum Phase {
        /** The creator's and the house's buy-ins are not all held yet. Nobody sees it. */
        FORMING,
        OPEN,
        /** Past the point of no return, but its game cannot be read yet. */
        FILLED,
        STARTED,
        CANCELLED,
        /** It failed to form, and is forgotten. */
        DROPPED;

        /** Whether its holds are still the lobby's to free. */
        boolean isLive() {
            return this == FORMING || this == OPEN;
        }
    }

    public Table {
        seats = List.copyOf(seats);
        declined = List.copyOf(declined);
    }

    public UUID id() {
        return plan.id();
    }

    public List<Reservation> seated() {
        return seats.stream().filter(Seat::isConfirmed).map(Seat::reservation).toList();
    }

    /** When time alone next changes it. */
    public Optional<Instant> dueAt() {
        if (!phase.isLive()) {
            return Optional.empty();
        }
        Stream<Instant> answers = seats.stream()
                .filter(seat -> !seat.isConfirmed())
                .map(seat -> seat.reservation().deadline());
        return Stream.concat(answers, phase == Phase.OPEN ? Stream.of(plan.expiresAt()) : Stream.empty())
                .min(Comparator.naturalOrder());
    }

    /** What it has asked of the ledger, and has had no answer to. */
    public List<LobbyEvent> questions() {
        return phase == Phase.FILLED
                ? List.of(plan.filledBy(seats))
                : seats.stream()
                        .filter(seat -> seat.status() == Seat.Status.ASKED)
                        .map(seat ->
                                seat.reservation().wanted(id(), plan.terms().buyIn()))
                        .toList();
    }
}
