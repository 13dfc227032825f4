package alfonso.lobby.tournaments.domain;

import alfonso.gamelog.event.EventData;
import alfonso.lobby.tournaments.domain.TournamentGame.Stage;
import alfonso.lobby.tournaments.domain.TournamentPlan.Format;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Two players who meet in a round, or one who has a bye. It is stored as JSON, so its members keep their names.
 *
 * @param round from 1
 * @param players by seat in their first game
 */
public record Pairing(
        int round,
        int board,
        List<String> players,
        List<TournamentGame> games,
        @Nullable Outcome outcome) {

    /** In half points. */
    public static final int WIN = 2;

    /** Each has then begun twice. */
    static final int MOST_DRAWS = 4;

    public enum Reason {
        PLAY,
        BYE,
        FORFEIT,
        SEEDING
    }

    /** {@code halfPoints} are in the order of the players. */
    public record Outcome(Reason reason, List<Integer> halfPoints) {}

    static Pairing of(int round, int board, List<String> players) {
        return new Pairing(round, board, players, List.of(), null);
    }

    public Optional<TournamentGame> latestGame() {
        return games.stream().reduce((earlier, later) -> later);
    }

    int halfPointsOf(String player) {
        return outcome == null ? 0 : outcome.halfPoints().get(players.indexOf(player));
    }

    boolean needsGame() {
        return outcome == null && latestGame().map(TournamentGame::hasEnded).orElse(true);
    }

    long count(Stage stage) {
        return games.stream().filter(game -> game.stage() == stage).count();
    }

    /** The seats change after a draw, and stay after a void. */
    List<String> nextSeating() {
        return count(Stage.PLAYED) % 2 == 0 ? players : List.of(players.get(1), players.get(0));
    }

    Pairing with(TournamentGame game) {
        return new Pairing(
                round,
                board,
                players,
                Stream.concat(games.stream(), Stream.of(game)).toList(),
                outcome);
    }

    Pairing after(UUID game, EventData event) {
        return new Pairing(
                round,
                board,
                players,
                games.stream()
                        .map(each -> each.id().equals(game) ? each.after(event) : each)
                        .toList(),
                outcome);
    }

    /** With its outcome, if no further game is called for. Those who are {@code absent} lose unplayed. */
    Pairing decided(Format format, Set<String> absent, List<String> seeding) {
        if (!needsGame()) {
            return this;
        }
        if (players.size() == 1) {
            return wonBy(players, Reason.BYE);
        }
        List<String> higherSeed = List.of(Collections.min(players, Comparator.comparing(seeding::indexOf)));
        TournamentGame last = latestGame().orElse(null);
        Collection<String> missing = last != null && last.stage() == Stage.UNREVEALED ? last.unrevealed() : absent;
        List<String> present =
                players.stream().filter(player -> !missing.contains(player)).toList();
        if (present.size() < players.size()) {
            return wonBy(present.isEmpty() && format == Format.KNOCKOUT ? higherSeed : present, Reason.FORFEIT);
        }
        if (last == null || last.stage() != Stage.PLAYED) {
            return this;
        }
        if (last.winner() != null) {
            return wonBy(List.of(last.winner()), Reason.PLAY);
        }
        if (format == Format.SWISS) {
            return new Pairing(round, board, players, games, new Outcome(Reason.PLAY, List.of(WIN / 2, WIN / 2)));
        }
        return count(Stage.PLAYED) < MOST_DRAWS ? this : wonBy(higherSeed, Reason.SEEDING);
    }

    private Pairing wonBy(List<String> winners, Reason reason) {
        List<Integer> halfPoints = players.stream()
                .map(player -> winners.contains(player) ? WIN : 0)
                .toList();
        return new Pairing(round, board, players, games, new Outcome(reason, halfPoints));
    }
}
