package alfonso.lobby.tables.domain;

import alfonso.gamelog.event.GameCreated;
import alfonso.gamelog.event.SeatEntry;
import alfonso.lobby.terms.domain.CurrencyTerms;
import alfonso.lobby.terms.domain.Terms;
import alfonso.messages.LobbyEvent;
import alfonso.messages.access.VisibilityFacts;
import alfonso.messages.problems.Problem;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What never changes about a table.
 *
 * @param creator absent for the operator's table, and for one that tickets filled
 * @param invite present for a private table
 */
public record TablePlan(
        UUID id,
        Terms terms,
        int bots,
        int turnSeconds,
        boolean autoRoll,
        @Nullable String creator,
        @Nullable List<String> invite,
        @Nullable Rematch rematch,
        Instant expiresAt) {

    /** Only the people of that game may sit, though others may be able to watch. */
    public record Rematch(UUID game, List<String> players) {}

    /** Those whom the table asks to come. Its creator needs no asking. */
    public List<String> invitees() {
        List<String> asked = rematch != null ? rematch.players() : invite;
        return asked == null
                ? List.of()
                : asked.stream().filter(player -> !player.equals(creator)).toList();
    }

    /** The players who may see a private table and sit at it. */
    public @Nullable List<String> viewers() {
        return invite == null
                ? null
                : Stream.concat(Stream.ofNullable(creator), invite.stream())
                        .distinct()
                        .toList();
    }

    public LobbyEvent.TableFilled filledBy(List<Seat> seats) {
        List<SeatEntry> entries =
                seats.stream().map(seat -> seat.reservation().toEntry()).toList();
        GameCreated game = GameCreated.of(
                terms.setup(),
                terms.currency(),
                terms.stake(),
                terms.rakeBps(),
                turnSeconds,
                autoRoll,
                entries,
                viewers());
        if (creator != null && !VisibilityFacts.of(game).parties().contains(creator)) {
            game = game.openedBy(creator);
        }
        Instant reservedAt = seats.stream()
                .map(seat -> seat.reservation().at())
                .max(Comparator.naturalOrder())
                .orElseThrow();
        return new LobbyEvent.TableFilled(id, game, reservedAt);
    }

    /** Staff are bound only by a pause. */
    public Optional<Problem> objectionUnder(CurrencyTerms offered) {
        if (creator == null) {
            return offered.objectionToSeat();
        }
        return offered.objectionToPlay(terms, bots > 0)
                .or(() -> offered.objectionToClock(turnSeconds, invite != null && bots == 0));
    }
}
