package alfonso.lobby.matchmaking;

import alfonso.games.Options;
import alfonso.lobby.matchmaking.domain.Ticket;
import alfonso.lobby.terms.domain.Terms;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A ticket, as the API shows it. */
public record TicketView(
        UUID id,
        Status status,
        String player,
        String rules,
        Options options,
        String currency,
        long stake,
        long buyIn,
        int rakeBps,
        int turnSeconds,
        int size,
        @Nullable Integer botsAfterSeconds,
        @Nullable UUID game,
        Instant expiresAt) {

    public enum Status {
        WAITING,
        MATCHED,
        CANCELLED,
        EXPIRED
    }

    public static TicketView of(Ticket ticket) {
        Status status = switch (ticket.phase()) {
            case WAITING, SEATED -> Status.WAITING;
            case MATCHED -> Status.MATCHED;
            case CANCELLED -> Status.CANCELLED;
            case EXPIRED -> Status.EXPIRED;
            case ASKED, UNPAID, DROPPED ->
                throw new IllegalArgumentException("ticket " + ticket.id() + " is not for showing");
        };
        Terms terms = ticket.terms();
        return new TicketView(
                ticket.id(),
                status,
                ticket.player(),
                terms.rules(),
                terms.options(),
                terms.currency(),
                terms.stake(),
                terms.buyIn().amount(),
                terms.rakeBps(),
                ticket.turnSeconds(),
                terms.size(),
                ticket.botsAfterSeconds(),
                status == Status.MATCHED ? ticket.game() : null,
                ticket.expiresAt());
    }
}
