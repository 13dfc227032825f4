package alfonso.games.bookofdice;

import alfonso.games.Awaiting;
import alfonso.games.GameState;
import alfonso.games.Illegal;
import alfonso.games.Result;
import alfonso.games.Role;
import alfonso.games.Step;
import alfonso.games.View;
import alfonso.games.common.Stakes;
import alfonso.games.common.Throws;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The seats throw by turns, and the first to throw the figure wins. */
record FigureGame(Figure figure, Bout bout, int thrower, Awaiting awaiting, BookOfDiceView.@Nullable Throw last)
        implements GameState {

    static FigureGame begin(Figure figure, Bout bout) {
        return new FigureGame(figure, bout, bout.caster(), Throws.by(bout.caster()), null);
    }

    @Override
    public Result<Step, Illegal> act(int seat, String action) {
        return Throws.act(
                awaiting,
                seat,
                action,
                () -> new FigureGame(figure, bout, thrower, bout.dice().roll(), last));
    }

    @Override
    public Step roll(List<Integer> values) {
        var thrown = new BookOfDiceView.Throw(thrower, List.copyOf(values), null);
        int other = 1 - thrower;
        return Step.to(
                figure.isShownBy(values, bout.dice())
                        ? new FigureGame(
                                figure, bout, thrower, new Awaiting.Nothing("figure", List.of(thrower)), thrown)
                        : new FigureGame(figure, bout, other, Throws.by(other), thrown));
    }

    @Override
    public List<Integer> stakes() {
        return Stakes.ofPot(BookOfDice.SEATS, awaiting);
    }

    @Override
    public View view() {
        return new BookOfDiceView(bout.dice().sides(), bout.caster(), null, null, null, last);
    }

    @Override
    public Role role(int seat) {
        return bout.role(seat);
    }
}
