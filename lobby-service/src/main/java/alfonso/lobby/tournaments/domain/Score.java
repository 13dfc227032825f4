package alfonso.lobby.tournaments.domain;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * How one entrant has fared so far.
 *
 * @param seeding 1 for the first seed
 * @param seatBalance how much more often they have had the first seat than the second
 * @param lastSeat 1 for the first, -1 for the second, and 0 before any game
 */
public record Score(
        String player, int seeding, int halfPoints, List<String> opponents, int byes, int seatBalance, int lastSeat) {

    static final Comparator<Score> BY_RANK =
            Comparator.comparing(Score::halfPoints).reversed().thenComparing(Score::seeding);

    /** By player, in the order of the seeding. */
    static Map<String, Score> of(List<String> seeding, List<Pairing> pairings) {
        Map<String, Score> scores = new LinkedHashMap<>();
        seeding.forEach(player -> scores.put(player, new Score(player, scores.size() + 1, 0, List.of(), 0, 0, 0)));
        for (Pairing pairing : pairings) {
            pairing.players().forEach(player -> scores.computeIfPresent(player, (id, score) -> score.after(pairing)));
        }
        return scores;
    }

    /** The first seat goes to whoever has had it less, then less lately, and then to the higher seed on every other board. */
    static List<String> seating(Score one, Score other, int board) {
        Comparator<Score> firstSeatDue = Comparator.comparing(Score::seatBalance)
                .thenComparing(Score::lastSeat)
                .thenComparing(score -> board % 2 == 0 ? score.seeding : -score.seeding);
        return Stream.of(one, other).sorted(firstSeatDue).map(Score::player).toList();
    }

    private Score after(Pairing pairing) {
        List<String> met = Stream.concat(
                        opponents.stream(), pairing.players().stream().filter(other -> !other.equals(player)))
                .toList();
        int seat = pairing.games().isEmpty() ? 0 : 1 - 2 * pairing.players().indexOf(player);
        return new Score(
                player,
                seeding,
                halfPoints + pairing.halfPointsOf(player),
                met,
                byes + (pairing.players().size() == 1 ? 1 : 0),
                seatBalance + seat,
                seat == 0 ? lastSeat : seat);
    }
}
