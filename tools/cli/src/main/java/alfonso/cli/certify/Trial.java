package alfonso.cli.certify;

/** One statistical test of one kind of die. It sees each roll once, and keeps only counts. */
interface Trial {
    /** The faces that the dice of this kind showed in one roll, counted from 0. */
    void see(int[] faces);

    TrialResult finding();
}
