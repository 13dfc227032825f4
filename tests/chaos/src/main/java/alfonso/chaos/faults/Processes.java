package alfonso.chaos.faults;

import alfonso.local.process.ChildProcess;
import alfonso.local.stack.Stack;
import java.util.List;

/** A stack's processes, by the stems of their names. */
final class Processes {

    private final ProcessPriority priority = new ProcessPriority();
    private final Stack stack;

    Processes(Stack stack) {
        this.stack = stack;
    }

    List<ChildProcess> family(String stem) {
        return stack.processes().stream()
                .filter(child -> child.name().startsWith(stem))
                .toList();
    }

    /** Starts those that are not running, and waits for all. */
    void restart(List<ChildProcess> children) {
        children.forEach(ChildProcess::launch);
        awaitReady(children);
    }

    void awaitReady(List<ChildProcess> children) {
        priority.awaitReady(children);
    }
}
