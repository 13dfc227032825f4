package alfonso.gamelog.event;

import java.util.List;

/** The rules call for one die for each entry of {@code sides}. Rolls are counted from 0. */
public record DiceRequested(long index, List<Integer> sides) implements EventData {

    public static final String TYPE = "dice.requested";

    public DiceRequested {
        sides = List.copyOf(sides);
    }

    @Override
    public String type() {
        return TYPE;
    }
}
