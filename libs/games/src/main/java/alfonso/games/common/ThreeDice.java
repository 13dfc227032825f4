package alfonso.games.common;

import alfonso.games.Awaiting;
import alfonso.games.Option;
import alfonso.games.Options;
import java.util.List;
import java.util.stream.Collectors;

/** The three dice of Alfonso X's dice games. The middling totals are points, and the rest are azar. */
public record ThreeDice(int sides, int lowestPoint, int highestPoint) {

    public static final Option SIDES = Option.Choice.of("sides", 6, 8);

    public static ThreeDice of(Options options) {
        return options.number(SIDES) == 6 ? new ThreeDice(6, 7, 14) : new ThreeDice(8, 8, 19);
    }

    public static int total(List<Integer> faces) {
        return faces.stream().mapToInt(Integer::intValue).sum();
    }

    /** Thrown dice for a terminal, with a remark beside them. */
    public static String draw(List<Integer> faces, String remark) {
        String edge = faces.stream().map(face -> "+---+").collect(Collectors.joining(" "));
        String shown = faces.stream().map(face -> "| " + face + " |").collect(Collectors.joining(" "));
        return String.join("\n", edge, shown + "  " + remark, edge);
    }

    public Awaiting.Roll roll() {
        return new Awaiting.Roll(List.of(sides, sides, sides));
    }

    public boolean isAzar(int total) {
        return total < lowestPoint || total > highestPoint;
    }
}
