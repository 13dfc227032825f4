package alfonso.local.process;

import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;

/**
 * What a {@link ChildProcess} runs.
 *
 * @param environment the place for secrets, since anyone on the machine can read a command line
 * @param stop asks for an orderly end
 * @param abort ends it at once, and is sent if this JVM dies first
 */
public record Program(
        String name,
        List<String> command,
        Map<String, String> environment,
        BooleanSupplier isReady,
        Signal stop,
        Signal abort) {

    public Program(String name, List<String> command, Map<String, String> environment, BooleanSupplier isReady) {
        this(name, command, environment, isReady, Signal.TERM, Signal.KILL);
    }

    /** Leaves the environment out. */
    @Override
    public String toString() {
        return name;
    }
}
