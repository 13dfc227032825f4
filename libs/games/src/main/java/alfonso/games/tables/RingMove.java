package alfonso.games.tables;

/** A piece goes from the point {@code from} to the point {@code to} with one die. */
record RingMove(int from, int die, int to) {

    String name() {
        return from + "+" + die;
    }
}
