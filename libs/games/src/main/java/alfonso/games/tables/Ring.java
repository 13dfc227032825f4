package alfonso.games.tables;

import java.util.ArrayList;
import java.util.List;

/** The 49 points and the pieces on them. A point never holds pieces of two seats. */
final class Ring {

    static final int POINTS = 49;
    static final int PIECES_A_SEAT = 7;
    static final int NOBODY = -1;

    private static final int POINTS_A_SEAT = 7;

    private final byte[] owners;
    private final byte[] counts;

    private Ring(byte[] owners, byte[] counts) {
        this.owners = owners;
        this.counts = counts;
    }

    static Ring empty() {
        return new Ring(new byte[POINTS], new byte[POINTS]);
    }

    static Ring start() {
        Ring ring = empty();
        for (int seat = 0; seat < AstronomicalTables.SEATS; seat++) {
            ring = ring.with(homeOf(seat), seat, PIECES_A_SEAT);
        }
        return ring;
    }

    static int homeOf(int seat) {
        return seat * POINTS_A_SEAT;
    }

    /** The ring with that many of the seat's pieces on the point, in place of whatever stood there. */
    Ring with(int point, int seat, int pieces) {
        Ring changed = new Ring(owners.clone(), counts.clone());
        changed.owners[point] = (byte) seat;
        changed.counts[point] = (byte) pieces;
        return changed;
    }

    int ownerOf(int point) {
        return counts[point] == 0 ? NOBODY : owners[point];
    }

    int piecesOn(int point) {
        return counts[point];
    }

    int piecesOf(int seat) {
        int pieces = 0;
        for (int point = 0; point < POINTS; point++) {
            pieces += ownerOf(point) == seat ? counts[point] : 0;
        }
        return pieces;
    }

    /** The legal moves with any one of the dice, by point and then by die. */
    List<RingMove> moves(int seat, List<Integer> dice) {
        List<RingMove> moves = new ArrayList<>();
        for (int from = 0; from < POINTS; from++) {
            for (int die = 1; ownerOf(from) == seat && die <= AstronomicalTables.DIE_SIDES; die++) {
                if (dice.contains(die)) {
                    moves.add(new RingMove(from, die, landing(seat, from, die)));
                }
            }
        }
        moves.removeIf(move -> isClosedTo(seat, move.to()));
        return moves;
    }

    /** Where a die takes a piece. Another seat's home is not counted while its owner holds it. */
    int landing(int seat, int from, int die) {
        int point = from;
        int counted = 0;
        while (counted < die) {
            point = (point + 1) % POINTS;
            if (!isClosedTo(seat, point) || homeOf(ownerOf(point)) != point) {
                counted++;
            }
        }
        return point;
    }

    /** The seat whose lone piece a legal move captures, or {@link #NOBODY}. */
    int victimOf(RingMove move) {
        return ownerOf(move.to()) == ownerOf(move.from()) ? NOBODY : ownerOf(move.to());
    }

    Ring after(RingMove move) {
        int seat = ownerOf(move.from());
        int waiting = ownerOf(move.to()) == seat ? counts[move.to()] : 0;
        return with(move.from(), seat, counts[move.from()] - 1).with(move.to(), seat, waiting + 1);
    }

    private boolean isClosedTo(int seat, int point) {
        return counts[point] >= 2 && owners[point] != seat;
    }
}
