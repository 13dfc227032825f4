package alfonso.lobby.seats.domain;

import alfonso.gamelog.crypto.Hash;
import alfonso.gamelog.event.SeatEntry;
import alfonso.messages.LobbyEvent;
import alfonso.messages.money.Money;
import java.time.Duration;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Somebody's claim to a place in a game or a tournament, and the hold that is to pay for it.
 *
 * @param call the idempotency key of the call that waits for its outcome, if one does
 */
public record Reservation(
        UUID hold,
        String player,
        @Nullable Hash commitment,
        @Nullable UUID call,
        Instant at) {

    /** How long the ledger has to answer. */
    public static final Duration HOLD_TIMEOUT = Duration.ofSeconds(30);

    /** No player's id has a colon. */
    private static final String HOUSE = "house:";

    public static Reservation ofHouse(UUID hold, int number, Instant at) {
        return new Reservation(hold, HOUSE + number, null, null, at);
    }

    public boolean isBot() {
        return player.startsWith(HOUSE);
    }

    public Instant deadline() {
        return at.plus(HOLD_TIMEOUT);
    }

    public Reservation answered() {
        return new Reservation(hold, player, commitment, null, at);
    }

    public LobbyEvent wanted(UUID subject, Money buyIn) {
        return new LobbyEvent.HoldWanted(subject, hold, isBot() ? null : player, buyIn);
    }

    public LobbyEvent unwanted(UUID subject) {
        return new LobbyEvent.HoldUnwanted(subject, hold);
    }

    public SeatEntry toEntry() {
        return new SeatEntry(player, commitment, isBot() ? Boolean.TRUE : null, hold);
    }
}
