package alfonso.games.chess;

import static org.assertj.core.api.Assertions.assertThat;

import alfonso.games.Script;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeSet;

/**
 * A position drawn as text, with White (seat 0) in upper case and playing up the page. A diagram smaller than the board
 * is its a1 corner. A star marks an empty square that a piece can reach, and a star after a letter a capture.
 */
public final class Diagram {

    private final Geometry geometry;
    private final byte[] squares;
    private final Set<String> starred = new TreeSet<>();

    public Diagram(Geometry geometry, String drawing) {
        this.geometry = geometry;
        this.squares = new byte[geometry.grid.squares()];
        List<String> rows = drawing.lines().toList();
        for (int rank = 0; rank < rows.size(); rank++) {
            String[] cells = rows.get(rows.size() - 1 - rank).trim().split(" +");
            for (int file = 0; file < cells.length; file++) {
                int square = geometry.grid.square(file, rank);
                if (Character.isLetter(cells[file].charAt(0))) {
                    squares[square] = (byte) geometry.piece(cells[file].charAt(0));
                }
                if (cells[file].endsWith("*")) {
                    starred.add(geometry.grid.name(square));
                }
            }
        }
    }

    /** The game from here, with White to move and no first moves left. */
    public Script game() {
        return game(false, 0);
    }

    /** Checks that White's piece reaches just the starred squares, and that Black's does in the mirror image. */
    public void assertMovesFrom(String origin) {
        assertMoves(origin, false);
    }

    public void assertFirstMovesFrom(String origin) {
        assertMoves(origin, true);
    }

    /** Wanders by moves that take nothing, give no check and repeat nothing, and counts them until the game ends. */
    public int quietMovesUntil(String ending) {
        Situation situation = Situation.of(new Position(geometry, squares, Side.WHITE, 0));
        int moves = 0;
        for (; situation.ending() == null; moves++) {
            situation = situation
                    .legal()
                    .moves()
                    .mapToObj(situation::after)
                    .filter(next -> next.history().quietMoves > 0 && !next.check())
                    .filter(next -> next.history().occurrencesOf(next.position()) == 1)
                    .findFirst()
                    .orElseThrow();
        }
        assertThat(situation.ending()).isEqualTo(ending);
        return moves;
    }

    /** The game from here, with White to move, the die in use and no first moves left. */
    public Script gameWithDie() {
        return game(true, 0);
    }

    public Script gameWithUnmoved(String origin) {
        return game(false, geometry.rightOn[geometry.grid.square(origin)]);
    }

    private Script game(boolean withDie, int rights) {
        Situation situation = Situation.of(new Position(geometry, squares, Side.WHITE, rights));
        return Script.from(ChessGame.turn(new Match(0, withDie, 2), situation, OptionalInt.empty()));
    }

    private void assertMoves(String origin, boolean unmoved) {
        Grid grid = geometry.grid;
        for (Side side : Side.values()) {
            int from = grid.seenBy(side, grid.square(origin));
            Position position = new Position(geometry, seenBy(side), side, unmoved ? geometry.rightOn[from] : 0);
            List<String> reached = Situation.of(position)
                    .legal()
                    .moves()
                    .filter(move -> Move.from(move) == from)
                    .mapToObj(move -> grid.name(grid.seenBy(side, Move.to(move))))
                    .toList();
            assertThat(reached).as(side.title).containsExactlyInAnyOrderElementsOf(starred);
        }
    }

    private byte[] seenBy(Side side) {
        byte[] seen = new byte[squares.length];
        for (int square = 0; square < squares.length; square++) {
            int piece = squares[square];
            if (piece != Piece.NONE) {
                Side owner = Piece.side(piece) == Side.WHITE ? side : side.other();
                seen[geometry.grid.seenBy(side, square)] = (byte) Piece.of(Piece.face(piece), owner);
            }
        }
        return seen;
    }
}
