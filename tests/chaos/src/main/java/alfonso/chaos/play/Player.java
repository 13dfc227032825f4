package alfonso.chaos.play;

/** One of the crowd. Several parties may seat the same player at once. */
record Player(String id, String token) {

    /** Leaves the token out. */
    @Override
    public String toString() {
        return id;
    }
}
