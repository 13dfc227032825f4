package alfonso.games.bookofdice;

import alfonso.games.GameState;
import alfonso.games.Option;
import alfonso.games.Options;
import alfonso.games.Rules;
import alfonso.games.SeatRange;
import alfonso.games.common.Battle;
import alfonso.games.common.Stakes;
import alfonso.games.common.ThreeDice;
import java.util.List;

/** Six short games from the same book as azar: three for the better total, and three for a figure. */
public final class BookOfDice implements Rules {

    static final int SEATS = 2;

    private static final Option GAME =
            Option.Choice.of("game", "mayores", "menores", "tanto", "triga", "par-con-as", "riffa");

    @Override
    public String id() {
        return "book-of-dice";
    }

    @Override
    public String title() {
        return "The Book of Dice";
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
        return List.of(GAME, ThreeDice.SIDES);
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
                new BookOfDiceView(dice.sides(), null, null, null, null, null),
                caster -> begin(options.text(GAME), new Bout(dice, caster)));
    }

    private static GameState begin(String game, Bout bout) {
        return switch (game) {
            case "mayores" -> TotalGame.begin(TotalGame.Kind.MAYORES, bout);
            case "menores" -> TotalGame.begin(TotalGame.Kind.MENORES, bout);
            case "riffa" -> TotalGame.begin(TotalGame.Kind.RIFFA, bout);
            case "tanto" -> FigureGame.begin(Figure.TANTO, bout);
            case "triga" -> FigureGame.begin(Figure.TRIGA, bout);
            case "par-con-as" -> FigureGame.begin(Figure.PAR_CON_AS, bout);
            default -> throw new IllegalArgumentException("No such game: " + game);
        };
    }
}
