package alfonso.games.azar;

import alfonso.games.View;
import alfonso.games.common.ThreeDice;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** The caster's seat, the two points and the latest throw, each from the moment that it is known. */
public record AzarView(
        int sides,
        @Nullable Integer caster,
        @Nullable Integer opponentPoint,
        @Nullable Integer casterPoint,
        @Nullable Throw lastThrow)
        implements View {

    /** {@code azar} tells whether the total is one of the extremes that cannot be a point. */
    public record Throw(List<Integer> dice, int total, boolean azar) {}

    @Override
    public String draw(List<String> names) {
        if (caster == null) {
            return "The battle for the dice is not yet decided";
        }
        StringJoiner lines = new StringJoiner("\n");
        if (lastThrow != null) {
            lines.add(ThreeDice.draw(lastThrow.dice(), "= " + lastThrow.total() + (lastThrow.azar() ? ", azar" : "")));
        }
        lines.add(row("caster", casterPoint, names.get(caster)));
        lines.add(row("opponent", opponentPoint, names.get(1 - caster)));
        return lines.toString();
    }

    private static String row(String role, @Nullable Integer point, String name) {
        return "%-8s  point %2s  %s".formatted(role, point == null ? "-" : point, name);
    }
}
