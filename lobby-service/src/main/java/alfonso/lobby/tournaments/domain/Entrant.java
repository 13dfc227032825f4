package alfonso.lobby.tournaments.domain;

import alfonso.gamelog.crypto.Hash;
import alfonso.gamelog.crypto.Seed;
import alfonso.lobby.seats.domain.Reservation;
import org.jspecify.annotations.Nullable;

/**
 * A player in a tournament. The reservation's hold is the fee, and its commitment is for the player's next game.
 *
 * @param drawSeed the seed behind {@code drawCommitment}, once it is revealed
 */
public record Entrant(
        Reservation reservation,
        boolean paid,
        @Nullable Hash drawCommitment,
        @Nullable Seed drawSeed) {

    public static Entrant asking(Reservation reservation, @Nullable Hash drawCommitment) {
        return new Entrant(reservation, false, drawCommitment, null);
    }

    public String player() {
        return reservation.player();
    }

    public boolean owesSeed() {
        return drawCommitment != null && drawSeed == null;
    }

    Entrant confirmed() {
        return new Entrant(reservation.answered(), true, drawCommitment, drawSeed);
    }

    Entrant revealing(Seed seed) {
        return new Entrant(reservation, paid, drawCommitment, seed);
    }

    Entrant committing(@Nullable Hash commitment) {
        return new Entrant(
                new Reservation(reservation.hold(), player(), commitment, reservation.call(), reservation.at()),
                paid,
                drawCommitment,
                drawSeed);
    }
}
