package alfonso.lobby.ratings.domain;

import alfonso.gamelog.event.GameEnded;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** The order in which a game's seats finished. */
public final class Places {

    private Places() {}

    /** By seat: 1 is the best, and equals share a place. Winners come first, and then the larger payout. */
    public static List<Integer> of(GameEnded end) {
        Comparator<Integer> merit = Comparator.comparing(
                        (Integer seat) -> end.winners().contains(seat))
                .thenComparing(seat -> end.payouts().get(seat));
        List<Integer> seats = IntStream.range(0, end.payouts().size()).boxed().toList();
        return seats.stream()
                .map(seat -> 1
                        + (int) seats.stream()
                                .filter(other -> merit.compare(other, seat) > 0)
                                .count())
                .toList();
    }
}
