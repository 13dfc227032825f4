package alfonso.games.azar;

import alfonso.games.Awaiting;
import java.util.List;

/** Three dice of one kind. The middling totals are points, and the rest are azar. */
record AzarDice(int sides, int lowestPoint, int highestPoint) {

    static final AzarDice SIX_SIDED = new AzarDice(6, 7, 14);
    static final AzarDice EIGHT_SIDED = new AzarDice(8, 8, 19);

    Awaiting.Roll roll() {
        return new Awaiting.Roll(List.of(sides, sides, sides));
    }

    boolean isAzar(int total) {
        return total < lowestPoint || total > highestPoint;
    }
}
