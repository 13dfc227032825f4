package alfonso.games.escaques;

import alfonso.games.Awaiting;
import alfonso.games.GameState;
import alfonso.games.Option;
import alfonso.games.Options;
import alfonso.games.Rules;
import alfonso.games.SeatRange;
import java.util.List;

/** Alfonso X's game of the seven planets, which pay and collect by their aspects. */
public final class Escaques implements Rules {

    static final int SEATS = 7;
    static final int DIE_SIDES = 7;
    static final int BUY_IN_STAKES = 12;
    static final Awaiting.Roll ONE_DIE = new Awaiting.Roll(List.of(DIE_SIDES));

    private static final Option ROUNDS = new Option.Range("rounds", 200, 1, 1000);

    @Override
    public String id() {
        return "escaques";
    }

    @Override
    public String title() {
        return "Escaques";
    }

    @Override
    public SeatRange seats() {
        return SeatRange.exactly(SEATS);
    }

    @Override
    public int buyInStakes() {
        return BUY_IN_STAKES;
    }

    @Override
    public List<Option> options() {
        return List.of(ROUNDS);
    }

    @Override
    public boolean isPureChance() {
        return true;
    }

    @Override
    public GameState start(int seats, Options options) {
        return new Allotment(options.number(ROUNDS), List.of());
    }
}
