package alfonso.games.azar;

import alfonso.games.GameState;
import alfonso.games.Option;
import alfonso.games.Options;
import alfonso.games.Rules;
import alfonso.games.SeatRange;
import alfonso.games.common.Battle;
import alfonso.games.common.Stakes;
import alfonso.games.common.ThreeDice;
import alfonso.games.common.Throws;
import java.util.List;

/** The game of three dice from Alfonso X's book, which gave its name to hazard. */
public final class Azar implements Rules {

    static final int SEATS = 2;

    @Override
    public String id() {
        return "azar";
    }

    @Override
    public String title() {
        return "Azar";
    }

    @Override
    public SeatRange seats() {
        return SeatRange.exactly(SEATS);
    }

    @Override
    public int buyInStakes() {
        return 1;
    }

    @Override
    public List<Option> options() {
        return List.of(ThreeDice.SIDES);
    }

    @Override
    public boolean isPureChance() {
        return true;
    }

    @Override
    public GameState start(int seats, Options options) {
        ThreeDice dice = ThreeDice.of(options);
        return Battle.of(
                dice.sides(),
                Stakes.each(SEATS, 1),
                new AzarView(dice.sides(), null, null, null, null),
                caster -> new AzarGame(dice, caster, Throws.by(caster), null, null, null));
    }
}
