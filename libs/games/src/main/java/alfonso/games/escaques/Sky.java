package alfonso.games.escaques;

import alfonso.games.Payment;
import alfonso.games.common.Stakes;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Each seat's planet and stakes. A seat without stakes is out, and its planet is off the board. */
record Sky(List<PlanetPiece> pieces, List<Integer> stakes) {

    boolean isPlaying(int seat) {
        return stakes.get(seat) > 0;
    }

    List<Integer> playing() {
        return IntStream.range(0, stakes.size()).filter(this::isPlaying).boxed().toList();
    }

    Sky advancing(int seat, int cells) {
        List<PlanetPiece> moved = new ArrayList<>(pieces);
        moved.set(seat, pieces.get(seat).advanced(cells));
        return new Sky(List.copyOf(moved), stakes);
    }

    Sky paying(Payment payment) {
        return new Sky(pieces, Stakes.after(stakes, payment));
    }
}
