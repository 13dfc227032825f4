package alfonso.cli.terminal;

import alfonso.gamelog.audit.Verdict;
import java.util.Set;

/** What a script can rely on. A command that was misused, or could not do its work, exits as {@link #UNREADABLE}. */
public final class ExitCodes {

    public static final int VALID = 0;
    public static final int INVALID = 1;
    public static final int UNREADABLE = 2;
    public static final int UNFINISHED = 3;

    private ExitCodes() {}

    public static int of(Verdict.Kind verdict) {
        return switch (verdict) {
            case VALID -> VALID;
            case INVALID -> INVALID;
            case UNREADABLE -> UNREADABLE;
            case UNFINISHED -> UNFINISHED;
        };
    }

    /** The lowest code above 0, if there is one. */
    public static int gravest(Set<Verdict.Kind> verdicts) {
        return verdicts.stream()
                .mapToInt(ExitCodes::of)
                .filter(code -> code != VALID)
                .min()
                .orElse(VALID);
    }
}
