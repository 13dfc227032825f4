package alfonso.client;

import alfonso.gamelog.crypto.Hash;
import alfonso.gamelog.crypto.Seed;
import alfonso.gamelog.event.Event;
import alfonso.gamelog.referee.GameDocument;
import java.math.BigDecimal;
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

    /** As it is read by itself. A list leaves out its draw, rounds and standings. */
    public record Tournament(UUID id, String status, Draw draw, List<Round> rounds, List<Standing> standings) {

        public List<UUID> games() {
            return rounds.stream()
                    .flatMap(round -> round.pairings().stream())
                    .flatMap(pairing -> pairing.games().stream())
                    .toList();
        }
    }

    public record Draw(
            Hash commitment,
            @Nullable Seed serverSeed,
            @Nullable Instant deadline,
            List<DrawSeed> seeds) {}

    public record DrawSeed(
            String player,
            @Nullable Hash commitment,
            @Nullable Seed seed) {}

    public record Round(List<Pairing> pairings) {}

    public record Pairing(
            List<String> players,
            List<UUID> games,
            @Nullable String decidedBy) {}

    public record Standing(
            String player,
            int place,
            BigDecimal points,
            @Nullable Integer seeding,
            @Nullable Long prize) {}

    /** The events that an input caused, and the game after them. */
    public record Played(List<Event> events, GameDocument game) {}
}
