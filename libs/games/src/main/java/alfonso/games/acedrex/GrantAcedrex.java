package alfonso.games.acedrex;

import alfonso.games.GameState;
import alfonso.games.MoveTree;
import alfonso.games.Option;
import alfonso.games.Options;
import alfonso.games.Rules;
import alfonso.games.SeatRange;
import alfonso.games.chess.ChessGame;
import alfonso.games.chess.Geometry;
import alfonso.games.chess.Perft;
import java.util.List;
import java.util.Optional;

/** Alfonso X's great chess, on twelve squares by twelve. */
public record GrantAcedrex(int version) implements Rules {

    private static final Option READING = Option.Choice.of("reading", "musser", "cazaux");
    private static final Option DICE = Option.Choice.of("dice", false, true);

    @Override
    public String id() {
        return "grant-acedrex";
    }

    @Override
    public String title() {
        return "Grant Acedrex";
    }

    @Override
    public SeatRange seats() {
        return SeatRange.exactly(2);
    }

    @Override
    public int buyInStakes() {
        return 1;
    }

    @Override
    public List<Option> options() {
        return List.of(READING, DICE);
    }

    @Override
    public GameState start(int seats, Options options) {
        return ChessGame.start(geometry(options), options.flag(DICE), version);
    }

    @Override
    public Optional<MoveTree> moveTree(Options options) {
        return Optional.of(Perft.fromStart(geometry(options)));
    }

    private static Geometry geometry(Options options) {
        return options.text(READING).equals("musser") ? Readings.MUSSER : Readings.CAZAUX;
    }
}
