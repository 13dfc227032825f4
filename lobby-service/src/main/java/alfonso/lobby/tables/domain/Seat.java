package alfonso.lobby.tables.domain;

import alfonso.lobby.seats.domain.Reservation;

/** A place at a table, or in the line for one. */
public record Seat(Reservation reservation, Status status) {

    public enum Status {
        /** Every place is spoken for, but not yet paid for. The ledger has not been asked. */
        QUEUED,
        ASKED,
        CONFIRMED
    }

    public String player() {
        return reservation.player();
    }

    boolean isConfirmed() {
        return status == Status.CONFIRMED;
    }

    Seat in(Status next) {
        return new Seat(reservation, next);
    }
}
