package alfonso.chaos.play;

/** Several parties may seat the same player at once. */
record SimulatedPlayer(String id, String token) {

    /** Leaves the token out. */
    @Override
    public String toString() {
        return id;
    }
}
