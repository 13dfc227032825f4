package alfonso.gamelog.referee;

import alfonso.gamelog.crypto.Hash;
import alfonso.gamelog.event.GameCreated;
import alfonso.gamelog.event.GameEnded;
import alfonso.gamelog.event.SeatEntry;
import alfonso.games.Options;
import com.fasterxml.jackson.annotation.JsonInclude;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.UUID;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A game as clients see it. It holds no seed.
 *
 * @param view the game's {@code View}; once read back from JSON, plain maps and lists
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record GameDocument(
        UUID id,
        String rules,
        Options options,
        String currency,
        long stake,
        long buyIn,
        int rakeBps,
        int turnSeconds,
        boolean autoRoll,
        Status status,
        long seq,
        List<Seat> seats,
        List<Integer> awaitingSeeds,
        @Nullable Turn turn,
        Object view,
        @Nullable Integer drawOffer,
        @Nullable GameEnded result,
        @Nullable UUID tournament) {

    @JsonInclude(JsonInclude.Include.NON_NULL)
    public record Seat(
            String player,
            int stakes,
            @Nullable Boolean bot,
            @Nullable Hash commitment) {}

    /** {@code actions} is every legal action but {@code resign} and {@code draw}. */
    public record Turn(int seat, List<String> actions, Instant deadline) {}

    static GameDocument of(Referee referee, List<Integer> stakes, UnaryOperator<Instant> realDeadline) {
        GameCreated terms = referee.created();
        List<Seat> seats = new ArrayList<>();
        for (SeatEntry entry : terms.seats()) {
            seats.add(new Seat(entry.player(), stakes.get(seats.size()), entry.bot(), entry.commitment()));
        }
        Optional<Turn> turn = referee.turn()
                .map(action -> new Turn(
                        action.seat(),
                        action.actions(),
                        realDeadline.apply(referee.deadline().orElseThrow())));
        OptionalInt offer = referee.status() == Status.RUNNING ? referee.state().drawOffer() : OptionalInt.empty();
        return new GameDocument(
                referee.game(),
                terms.rules(),
                terms.options(),
                terms.currency(),
                terms.stake(),
                terms.buyIn(),
                terms.rakeBps(),
                terms.turnSeconds(),
                terms.autoRoll(),
                referee.status(),
                referee.seq(),
                List.copyOf(seats),
                referee.awaitingSeeds(),
                turn.orElse(null),
                referee.state().view(),
                offer.isPresent() ? offer.getAsInt() : null,
                referee.result().orElse(null),
                terms.tournament() == null ? null : terms.tournament().id());
    }
}
