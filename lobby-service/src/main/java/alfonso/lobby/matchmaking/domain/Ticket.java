package alfonso.lobby.matchmaking.domain;

import alfonso.lobby.seats.domain.Reservation;
import alfonso.lobby.terms.domain.Terms;
import alfonso.messages.LobbyEvent;
import java.time.Duration;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A wish for a game on these terms, against anybody. The house takes tickets too, for the bots that a pool needs.
 *
 * @param rating the player's, when the ticket was made
 */
public record Ticket(
        UUID id,
        Terms terms,
        int turnSeconds,
        Reservation reservation,
        double rating,
        @Nullable Integer botsAfterSeconds,
        Instant expiresAt,
        Phase phase,
        @Nullable UUID game) {

    public enum Phase {
        /** Its buy-in is not held yet. Nobody sees it. */
        ASKED,
        WAITING,
        /** The house could not pay for it. It stays in the pool until it expires, and so delays the next attempt. */
        UNPAID,
        /** Past the point of no return, but its game cannot be read yet. */
        SEATED,
        MATCHED,
        CANCELLED,
        EXPIRED,
        /** Nobody saw it, and it is forgotten. */
        DROPPED;

        /** Whether it is in its pool. */
        public boolean isLive() {
            return this == ASKED || this == WAITING || this == UNPAID;
        }
    }

    public static Ticket asked(
            UUID id,
            Terms terms,
            int turnSeconds,
            Reservation reservation,
            double rating,
            @Nullable Integer botsAfterSeconds,
            Duration life) {
        return new Ticket(
                id,
                terms,
                turnSeconds,
                reservation,
                rating,
                botsAfterSeconds,
                reservation.at().plus(life),
                Phase.ASKED,
                null);
    }

    public UUID pool() {
        return terms.pool(turnSeconds);
    }

    public LobbyEvent holdWanted() {
        return reservation.wanted(id, terms.buyIn());
    }

    public String player() {
        return reservation.player();
    }

    public boolean isBot() {
        return reservation.isBot();
    }

    Duration waited(Instant now) {
        // Another replica's clock may be ahead of this one's.
        return now.isAfter(reservation.at()) ? Duration.between(reservation.at(), now) : Duration.ZERO;
    }

    boolean acceptsBots() {
        return botsAfterSeconds != null;
    }

    boolean wantsBots(Instant now) {
        return botsAfterSeconds != null && waited(now).toSeconds() >= botsAfterSeconds;
    }

    Ticket in(Phase next) {
        return new Ticket(id, terms, turnSeconds, reservation, rating, botsAfterSeconds, expiresAt, next, game);
    }

    Ticket seatedIn(UUID table) {
        return new Ticket(
                id, terms, turnSeconds, reservation, rating, botsAfterSeconds, expiresAt, Phase.SEATED, table);
    }
}
