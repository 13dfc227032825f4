package alfonso.cli.terminal;

/** English for numbers of things. */
public final class Words {

    private Words() {}

    public static String count(long number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }
}
