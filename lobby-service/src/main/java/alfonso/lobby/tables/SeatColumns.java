package alfonso.lobby.tables;

import alfonso.gamelog.crypto.Hash;
import alfonso.lobby.seats.domain.Reservation;
import alfonso.lobby.tables.domain.Seat;
import jakarta.persistence.Embeddable;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** One row of a table's seats. */
@Embeddable
public record SeatColumns(
        UUID hold,
        String player,
        @Nullable String commitment,
        @Enumerated(EnumType.STRING) Seat.Status status,
        @Nullable UUID call,
        Instant reservedAt) {

    static SeatColumns of(Seat seat) {
        Reservation reservation = seat.reservation();
        Hash commitment = reservation.commitment();
        return new SeatColumns(
                reservation.hold(),
                reservation.player(),
                commitment == null ? null : commitment.hex(),
                seat.status(),
                reservation.call(),
                reservation.at());
    }

    Seat toSeat() {
        return new Seat(
                new Reservation(hold, player, commitment == null ? null : new Hash(commitment), call, reservedAt),
                status);
    }
}
