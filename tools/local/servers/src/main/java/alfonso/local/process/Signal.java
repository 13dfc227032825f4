package alfonso.local.process;

import java.util.List;

/** The POSIX signals that processes are sent. Java by itself can send only two of them. */
public enum Signal {
    INT,
    QUIT,
    TERM,
    KILL,
    STOP,
    CONT;

    /** Does nothing if the process has already gone. */
    public void send(ProcessHandle process) {
        if (process.isAlive()) {
            CommandLines.run("kill", List.of("sh", "-c", "kill -s " + name() + " " + process.pid() + " || true"));
        }
    }
}
