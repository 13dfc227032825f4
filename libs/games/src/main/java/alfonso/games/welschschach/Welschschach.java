package alfonso.games.welschschach;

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

/** The chess that Gustavus Selenus described in 1616: the old queen and bishop, and four set opening moves. */
public record Welschschach(int version) implements Rules {

    private static final Option LEAP = Option.Choice.of("leap", "diagonal", "straight");

    @Override
    public String id() {
        return "welschschach";
    }

    @Override
    public String title() {
        return "Welschschach";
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
        return List.of(LEAP);
    }

    @Override
    public GameState start(int seats, Options options) {
        return ChessGame.start(geometry(options), false, version);
    }

    @Override
    public Optional<MoveTree> moveTree(Options options) {
        return Optional.of(Perft.fromStart(geometry(options)));
    }

    private static Geometry geometry(Options options) {
        return options.text(LEAP).equals("diagonal") ? Leaps.DIAGONAL : Leaps.STRAIGHT;
    }
}
