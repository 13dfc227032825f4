package alfonso.cli.audit;

import alfonso.gamelog.audit.Verdict;

/**
 * A log's verdict, with what the summary counts.
 *
 * @param file the file or archive entry that held it
 * @param name that, and which log it is if the file held several
 * @param events how many of its events passed
 */
record AuditedLog(String file, String name, Verdict verdict, int events, boolean cancelled) {

    AuditedLog invalidAt(long position, String problem) {
        return new AuditedLog(
                file, name, new Verdict(Verdict.Kind.INVALID, verdict.game(), position, problem), events, cancelled);
    }
}
