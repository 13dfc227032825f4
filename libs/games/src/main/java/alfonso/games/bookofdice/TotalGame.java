package alfonso.games.bookofdice;

import alfonso.games.Awaiting;
import alfonso.games.GameState;
import alfonso.games.Illegal;
import alfonso.games.Result;
import alfonso.games.Role;
import alfonso.games.Step;
import alfonso.games.View;
import alfonso.games.common.Stakes;
import alfonso.games.common.ThreeDice;
import alfonso.games.common.Throws;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The caster makes a total, and then the opponent. Equal totals start again.
 *
 * @param pair in riffa, the face of the two dice that the thrower has matched
 */
record TotalGame(
        Kind kind,
        Bout bout,
        Awaiting awaiting,
        @Nullable Integer casterTotal,
        @Nullable Integer pair,
        BookOfDiceView.@Nullable Throw last)
        implements GameState {

    enum Kind {
        MAYORES,
        MENORES,
        RIFFA
    }

    static TotalGame begin(Kind kind, Bout bout) {
        return new TotalGame(kind, bout, Throws.by(bout.caster()), null, null, null);
    }

    @Override
    public Result<Step, Illegal> act(int seat, String action) {
        var roll =
                new Awaiting.Roll(Collections.nCopies(diceToThrow(), bout.dice().sides()));
        return Throws.act(awaiting, seat, action, () -> new TotalGame(kind, bout, roll, casterTotal, pair, last));
    }

    @Override
    public Step roll(List<Integer> values) {
        int thrower = casterTotal == null ? bout.caster() : bout.opponent();
        if (kind == Kind.RIFFA && pair == null) {
            Integer matched = values.get(0).equals(values.get(1)) ? values.get(0) : null;
            var thrown = new BookOfDiceView.Throw(thrower, List.copyOf(values), null);
            return Step.to(new TotalGame(kind, bout, Throws.by(thrower), casterTotal, matched, thrown));
        }
        int total = ThreeDice.total(values) + (pair == null ? 0 : 2 * pair);
        var thrown = new BookOfDiceView.Throw(thrower, List.copyOf(values), total);
        if (casterTotal == null) {
            return Step.to(new TotalGame(kind, bout, Throws.by(bout.opponent()), total, null, thrown));
        }
        if (total == casterTotal) {
            return Step.to(new TotalGame(kind, bout, Throws.by(bout.caster()), null, null, thrown));
        }
        boolean better = kind == Kind.MENORES ? total < casterTotal : total > casterTotal;
        var end = new Awaiting.Nothing("total", List.of(better ? bout.opponent() : bout.caster()));
        return Step.to(new TotalGame(kind, bout, end, casterTotal, null, thrown));
    }

    @Override
    public List<Integer> stakes() {
        return Stakes.ofPot(BookOfDice.SEATS, awaiting);
    }

    @Override
    public View view() {
        Integer opponentTotal = awaiting instanceof Awaiting.Nothing && last != null ? last.total() : null;
        return new BookOfDiceView(bout.dice().sides(), bout.caster(), casterTotal, opponentTotal, pair, last);
    }

    @Override
    public Role role(int seat) {
        return bout.role(seat);
    }

    private int diceToThrow() {
        if (kind != Kind.RIFFA) {
            return 3;
        }
        return pair == null ? 2 : 1;
    }
}
