package alfonso.client;

import alfonso.gamelog.event.Event;
import alfonso.gamelog.referee.GameDocument;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The bodies of the API's answers, as far as this client reads them. A game is a {@code GameDocument}. */
public final class Bodies {
    private Bodies() {}

    public record Player(String id, String name, boolean suspended) {}

    public record Token(String token, Instant expiresAt) {}

    public record Guest(Player player, String token, Instant expiresAt) {}

    public record Currency(String code, int decimals, boolean bots) {}

    public record Transfer(
            UUID id,
            String kind,
            String currency,
            long amount,
            @Nullable String player,
            Instant at) {}

    public record Balance(String currency, long available, long held) {}

    /** A line of a statement: by how much a transfer changed what is available ({@code amount}) and what is held. */
    public record Entry(
            UUID transfer,
            String kind,
            String currency,
            long amount,
            long held,
            Instant at,
            @Nullable UUID game) {}

    public record TrialBalance(String currency, long outside, long available, long held, long house, long rake) {
        public long sum() {
            return outside + available + held + house + rake;
        }
    }

    public record Table(
            UUID id,
            String status,
            String rules,
            Map<String, Object> options,
            String currency,
            long stake,
            long buyIn,
            int rakeBps,
            int turnSeconds,
            boolean autoRoll,
            int size,
            int bots,
            List<Seat> seats,
            @Nullable Instant expiresAt) {}

    public record Seat(String player) {}

    /** The events that an input caused, and the game after them. */
    public record Played(List<Event> events, GameDocument game) {}
}
