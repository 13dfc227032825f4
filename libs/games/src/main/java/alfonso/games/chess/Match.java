package alfonso.games.chess;

/** What stays the same throughout a game: White's seat, whether a die names the piece to move, and the rules' version. */
record Match(int whiteSeat, boolean withDie, int rulesVersion) {
    static final int SEATS = 2;

    static int opponentOf(int seat) {
        return 1 - seat;
    }

    int seatOf(Side side) {
        return side == Side.WHITE ? whiteSeat : opponentOf(whiteSeat);
    }

    Side sideOf(int seat) {
        return seat == whiteSeat ? Side.WHITE : Side.BLACK;
    }

    boolean loneKingWinsOnTime() {
        return rulesVersion < 2;
    }
}
