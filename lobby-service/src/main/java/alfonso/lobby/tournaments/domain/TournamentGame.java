package alfonso.lobby.tournaments.domain;

import alfonso.gamelog.event.EventData;
import alfonso.gamelog.event.GameEnded;
import alfonso.gamelog.event.SeatEntry;
import alfonso.gamelog.event.SeedRevealed;
import alfonso.lobby.ratings.domain.Places;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * One game of a pairing. It is stored as JSON, so its members keep their names.
 *
 * @param unrevealed the players whose seeds it still awaits
 * @param winner absent for a draw
 */
public record TournamentGame(
        UUID id,
        List<SeatEntry> seats,
        Instant askedAt,
        Stage stage,
        List<String> unrevealed,
        @Nullable String winner) {

    public enum Stage {
        /** It cannot be read yet. */
        ASKED,
        RUNNING,
        PLAYED,
        /** It ended for want of a seed. */
        UNREVEALED,
        VOID
    }

    static TournamentGame asked(UUID id, List<SeatEntry> seats, Instant now) {
        List<String> committed = seats.stream()
                .filter(seat -> seat.commitment() != null)
                .map(SeatEntry::player)
                .toList();
        return new TournamentGame(id, seats, now, Stage.ASKED, committed, null);
    }

    boolean hasEnded() {
        return stage != Stage.ASKED && stage != Stage.RUNNING;
    }

    /** An event may come twice, or after the end. */
    TournamentGame after(EventData event) {
        if (hasEnded()) {
            return this;
        }
        if (event instanceof SeedRevealed revealed) {
            String player = seats.get(revealed.seat()).player();
            List<String> others =
                    unrevealed.stream().filter(other -> !other.equals(player)).toList();
            return new TournamentGame(id, seats, askedAt, Stage.RUNNING, others, null);
        }
        if (!(event instanceof GameEnded end)) {
            return in(Stage.RUNNING, null);
        }
        if (end.cancelled()) {
            return in(
                    end.reason().equals(GameEnded.UNREVEALED) && !unrevealed.isEmpty() ? Stage.UNREVEALED : Stage.VOID,
                    null);
        }
        int second = Places.of(end).indexOf(2);
        return in(Stage.PLAYED, second < 0 ? null : seats.get(1 - second).player());
    }

    private TournamentGame in(Stage next, @Nullable String won) {
        return new TournamentGame(id, seats, askedAt, next, unrevealed, won);
    }
}
