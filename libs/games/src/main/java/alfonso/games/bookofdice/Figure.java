package alfonso.games.bookofdice;

import alfonso.games.common.ThreeDice;
import java.util.List;

/** A winning throw of three dice. */
enum Figure {
    /** One die equals the other two together. */
    TANTO,
    /** Three alike, or an azar. */
    TRIGA,
    /** Two alike, and the third an ace. */
    PAR_CON_AS;

    boolean isShownBy(List<Integer> faces, ThreeDice dice) {
        List<Integer> sorted = faces.stream().sorted().toList();
        int low = sorted.get(0);
        int middle = sorted.get(1);
        int high = sorted.get(2);
        return switch (this) {
            case TANTO -> high == low + middle;
            case TRIGA -> low == high || dice.isAzar(ThreeDice.total(faces));
            case PAR_CON_AS -> low == 1 && middle == high;
        };
    }
}
