package alfonso.games.tables;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * The house's player for one seat. It tries every way to play the dice left, at most 21 × 14 × 7, and weighs the
 * stakes that it captures against those that its lone pieces are likely to lose.
 */
record TablesBot(int seat) {

    /** By distance: the chance that some of three dice add up to it. */
    private static final double[] CHANCE_TO_REACH = IntStream.rangeClosed(0, 3 * AstronomicalTables.DIE_SIDES)
            .mapToDouble(TablesBot::chanceToReach)
            .toArray();

    RingMove choose(Ring ring, List<Integer> dice, long seed) {
        // The first of equally good moves is played, so the seed decides among them.
        List<RingMove> moves = new ArrayList<>(ring.moves(seat, dice));
        Collections.shuffle(moves, new Random(seed));
        List<Double> worths =
                moves.stream().map(move -> worth(ring, dice, move)).toList();
        return moves.get(worths.indexOf(Collections.max(worths)));
    }

    /** The stakes to be expected from the move, with the rest of the turn played at its best. */
    private double worth(Ring ring, List<Integer> dice, RingMove move) {
        Ring after = ring.after(move);
        List<Integer> left = TablesGame.without(dice, move.die());
        List<RingMove> next = left.isEmpty() ? List.of() : after.moves(seat, left);
        double rest = next.isEmpty() ? -expectedLosses(after) : Double.NEGATIVE_INFINITY;
        for (RingMove following : next) {
            rest = Math.max(rest, worth(after, left, following));
        }
        return rest + (ring.victimOf(move) == Ring.NOBODY ? 0 : 1);
    }

    private double expectedLosses(Ring ring) {
        double losses = 0;
        for (int point = 0; point < Ring.POINTS; point++) {
            if (ring.ownerOf(point) == seat && ring.piecesOn(point) == 1) {
                losses += 1 - chanceToSurvive(ring, point);
            }
        }
        return losses;
    }

    /** An estimate, which ignores closed points and treats the attackers as independent. */
    private double chanceToSurvive(Ring ring, int point) {
        double chance = 1;
        for (int distance = 1; distance < CHANCE_TO_REACH.length; distance++) {
            int attacker = ring.ownerOf(Math.floorMod(point - distance, Ring.POINTS));
            if (attacker != Ring.NOBODY && attacker != seat) {
                chance *= 1 - CHANCE_TO_REACH[distance];
            }
        }
        return chance;
    }

    private static double chanceToReach(int distance) {
        int sides = AstronomicalTables.DIE_SIDES;
        int reaching = 0;
        for (int a = 1; a <= sides; a++) {
            for (int b = 1; b <= sides; b++) {
                for (int c = 1; c <= sides; c++) {
                    reaching += List.of(a, b, c, a + b, a + c, b + c, a + b + c).contains(distance) ? 1 : 0;
                }
            }
        }
        return (double) reaching / (sides * sides * sides);
    }
}
