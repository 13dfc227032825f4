package alfonso.games.bookofdice;

import alfonso.games.View;
import alfonso.games.common.ThreeDice;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** The caster's seat, the totals and riffa's pair while they stand, and the latest throw. */
public record BookOfDiceView(
        int sides,
        @Nullable Integer caster,
        @Nullable Integer casterTotal,
        @Nullable Integer opponentTotal,
        @Nullable Integer pair,
        @Nullable Throw lastThrow)
        implements View {

    /** {@code total} is there if the throw made one, and in riffa includes the pair. */
    public record Throw(
            int seat, List<Integer> dice, @Nullable Integer total) {}

    @Override
    public String draw(List<String> names) {
        if (caster == null) {
            return "The battle for the dice is not yet decided";
        }
        StringJoiner lines = new StringJoiner("\n");
        if (lastThrow != null) {
            String made = lastThrow.total() == null ? "" : ", for a total of " + lastThrow.total();
            lines.add(ThreeDice.draw(lastThrow.dice(), "by " + names.get(lastThrow.seat()) + made));
        }
        lines.add(row("caster", casterTotal, names.get(caster)));
        lines.add(row("opponent", opponentTotal, names.get(1 - caster)));
        return lines.toString();
    }

    private static String row(String role, @Nullable Integer total, String name) {
        return "%-8s  %s%s".formatted(role, name, total == null ? "" : ": " + total);
    }
}
