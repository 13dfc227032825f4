package alfonso.games.ludus;

import alfonso.games.GameState;
import alfonso.games.Option;
import alfonso.games.Options;
import alfonso.games.Rules;
import alfonso.games.SeatRange;
import alfonso.games.common.Battle;
import alfonso.games.common.Stakes;
import alfonso.games.common.Turns;
import java.util.List;
import java.util.Locale;

/** Wibold of Cambrai's game for clerics, who throw dice for 56 virtues. */
public final class LudusRegularis implements Rules {

    private static final int BATTLE_SIDES = 6;
    private static final Option DRAW = Option.Choice.of("draw", "simple", "letters", "rapid");

    @Override
    public String id() {
        return "ludus-regularis";
    }

    @Override
    public String title() {
        return "Ludus Regularis";
    }

    @Override
    public SeatRange seats() {
        return new SeatRange(2, 8, 4);
    }

    @Override
    public int buyInStakes() {
        return 1;
    }

    @Override
    public List<Option> options() {
        return List.of(DRAW);
    }

    @Override
    public boolean isPureChance() {
        return true;
    }

    @Override
    public GameState start(int seats, Options options) {
        Draw draw = Draw.valueOf(options.text(DRAW).toUpperCase(Locale.ROOT));
        Holdings none = Holdings.none(seats);
        return Battle.of(
                BATTLE_SIDES,
                Stakes.each(seats, 1),
                LudusView.of(none, null),
                first -> new LudusGame(draw, none, Turns.ascending(seats, first), false, null));
    }
}
