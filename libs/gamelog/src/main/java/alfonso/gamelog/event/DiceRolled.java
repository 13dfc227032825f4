package alfonso.gamelog.event;

import alfonso.gamelog.crypto.Hash;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The dice service answers a request. In a game with a notary, {@code share} is the notary's part in the roll. */
public record DiceRolled(
        long index,
        List<Integer> sides,
        List<Integer> values,
        @Nullable Hash share,
        Hash after,
        String key,
        String sig) implements Signed {

    public static final String TYPE = "dice.rolled";

    public DiceRolled {
        sides = List.copyOf(sides);
        values = List.copyOf(values);
    }

    @Override
    public String type() {
        return TYPE;
    }

    /** Whether there is one value for each die, and each is a face of its die. */
    public boolean showsFaces() {
        return values.size() == sides.size()
                && IntStream.range(0, sides.size())
                        .allMatch(die -> values.get(die) >= 1 && values.get(die) <= sides.get(die));
    }
}
