package alfonso.games.chess;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The pieces, the side to move and the unused first-move rights: exactly what must recur for a repetition. */
final class Position {

    final Geometry geometry;
    final Side toMove;
    final int rights;

    private final byte[] squares;
    private final int hash;

    Position(Geometry geometry, byte[] squares, Side toMove, int rights) {
        this.geometry = geometry;
        this.squares = squares.clone();
        this.toMove = toMove;
        this.rights = rights;
        this.hash = 31 * (31 * Arrays.hashCode(squares) + rights) + toMove.index;
    }

    static Position start(Geometry geometry) {
        Grid grid = geometry.grid;
        byte[] squares = new byte[grid.squares()];
        for (int square = 0; square < grid.squares() / 2; square++) {
            char letter = geometry.variant.whiteRank(grid.rank(square) + 1).charAt(grid.file(square));
            if (letter != '.') {
                squares[square] = (byte) geometry.piece(letter);
                squares[grid.seenBy(Side.BLACK, square)] = (byte) geometry.piece(Character.toLowerCase(letter));
            }
        }
        return new Position(
                geometry, squares, Side.WHITE, IntStream.of(geometry.rightOn).sum());
    }

    int pieceOn(int square) {
        return squares[square];
    }

    boolean hasOnlyKing(Side side) {
        return IntStream.range(0, squares.length)
                        .filter(square -> squares[square] != Piece.NONE && Piece.side(squares[square]) == side)
                        .count()
                == 1;
    }

    byte[] copyOfSquares() {
        return squares.clone();
    }

    @Override
    public boolean equals(@Nullable Object object) {
        return object instanceof Position other
                && hash == other.hash
                && toMove == other.toMove
                && rights == other.rights
                && Arrays.equals(squares, other.squares);
    }

    @Override
    public int hashCode() {
        return hash;
    }
}
