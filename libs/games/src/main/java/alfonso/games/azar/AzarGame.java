package alfonso.games.azar;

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
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Azar once the caster is known. The first throw sets the opponent's point, and the second the caster's. */
record AzarGame(
        ThreeDice dice,
        int caster,
        Awaiting awaiting,
        @Nullable Integer opponentPoint,
        @Nullable Integer casterPoint,
        AzarView.@Nullable Throw last)
        implements GameState {

    @Override
    public Result<Step, Illegal> act(int seat, String action) {
        return Throws.act(
                awaiting,
                seat,
                action,
                () -> new AzarGame(dice, caster, dice.roll(), opponentPoint, casterPoint, last));
    }

    @Override
    public Step roll(List<Integer> values) {
        int total = ThreeDice.total(values);
        AzarView.Throw thrown = new AzarView.Throw(List.copyOf(values), total, dice.isAzar(total));
        if (opponentPoint == null) {
            return thrown.azar() ? won(caster, "azar", thrown) : throwAgain(total, null, thrown);
        }
        if (casterPoint == null) {
            if (thrown.azar()) {
                return won(opponent(), "reazar", thrown);
            }
            return total == opponentPoint ? throwAgain(null, null, thrown) : throwAgain(opponentPoint, total, thrown);
        }
        if (total == casterPoint || total == opponentPoint) {
            return won(total == casterPoint ? caster : opponent(), "point", thrown);
        }
        return throwAgain(opponentPoint, casterPoint, thrown);
    }

    @Override
    public List<Integer> stakes() {
        return Stakes.ofPot(Azar.SEATS, awaiting);
    }

    @Override
    public View view() {
        return new AzarView(dice.sides(), caster, opponentPoint, casterPoint, last);
    }

    @Override
    public Role role(int seat) {
        return seat == caster ? new Role(0, "caster") : new Role(1, "opponent");
    }

    private int opponent() {
        return 1 - caster;
    }

    private Step throwAgain(@Nullable Integer opponents, @Nullable Integer casters, AzarView.Throw thrown) {
        return Step.to(new AzarGame(dice, caster, Throws.by(caster), opponents, casters, thrown));
    }

    private Step won(int winner, String reason, AzarView.Throw thrown) {
        Awaiting end = new Awaiting.Nothing(reason, List.of(winner));
        return Step.to(new AzarGame(dice, caster, end, opponentPoint, casterPoint, thrown));
    }
}
