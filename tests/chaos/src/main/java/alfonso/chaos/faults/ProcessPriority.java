package alfonso.chaos.faults;

import alfonso.local.process.ChildProcess;
import alfonso.local.process.CommandLines;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Lets the load, and a process that is starting, go ahead of the processes that run. In a cluster each would have cores
 * of its own; here it would be one thread among dozens.
 */
public final class ProcessPriority {
    /** Linux keeps a priority for each thread, and other systems one for the process. */
    private static final String RENICE = "renice 10 -p $(ls /proc/$1/task 2>/dev/null || echo $1) || true";

    private final Set<ProcessHandle> lowered = new HashSet<>();

    /** Waits until they are ready, and then puts them on a level with the rest. */
    public void awaitReady(List<ChildProcess> children) {
        ChildProcess.awaitReady(children);
        for (ChildProcess child : children) {
            if (lowered.add(child.handle())) {
                CommandLines.run(
                        "renice",
                        List.of(
                                "sh",
                                "-c",
                                RENICE,
                                "renice",
                                String.valueOf(child.handle().pid())));
            }
        }
    }
}
