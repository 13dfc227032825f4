package alfonso.games.tables;

import alfonso.games.Payment;
import alfonso.games.common.Stakes;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What lies on the table: the pieces, each seat's stakes, and the move that left them so. */
record Field(Ring ring, List<Integer> stakes, TablesView.@Nullable LastMove lastMove) {

    boolean isPlaying(int seat) {
        return ring.piecesOf(seat) > 0;
    }

    List<Integer> playing() {
        return IntStream.range(0, stakes.size()).filter(this::isPlaying).boxed().toList();
    }

    Optional<Payment> paymentFor(RingMove move) {
        int victim = ring.victimOf(move);
        return victim == Ring.NOBODY
                ? Optional.empty()
                : Optional.of(new Payment(victim, ring.ownerOf(move.from()), 1, "capture"));
    }

    Field after(RingMove move) {
        Optional<Payment> capture = paymentFor(move);
        return new Field(
                ring.after(move),
                capture.map(payment -> Stakes.after(stakes, payment)).orElse(stakes),
                new TablesView.LastMove(
                        ring.ownerOf(move.from()),
                        move.from(),
                        move.to(),
                        move.die(),
                        capture.map(Payment::from).orElse(null)));
    }
}
