package alfonso.cli.audit;

import alfonso.cli.terminal.ExitCodes;
import alfonso.cli.terminal.Terminal;
import alfonso.cli.terminal.Words;
import alfonso.gamelog.audit.Verdict;
import java.io.PrintWriter;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** An audit's result: a line for each log, and a summary. */
record AuditReport(List<AuditedLog> logs, int copies) {

    private record Line(
            String file,
            Verdict.Kind verdict,
            @Nullable String game,
            @Nullable Long seq,
            @Nullable String problem) {}

    void print(PrintWriter out, PrintWriter err, boolean json) {
        for (AuditedLog log : logs) {
            Verdict verdict = log.verdict();
            out.println(
                    json
                            ? Terminal.json(new Line(
                                    log.file(), verdict.kind(), verdict.game(), verdict.seq(), verdict.problem()))
                            : Terminal.text(log.name() + ": " + verdict.describe()));
        }
        (json ? err : out).println(summary());
    }

    int exitCode() {
        return ExitCodes.gravest(tally().keySet());
    }

    private Map<Verdict.Kind, Long> tally() {
        return logs.stream()
                .collect(Collectors.groupingBy(log -> log.verdict().kind(), TreeMap::new, Collectors.counting()));
    }

    private String summary() {
        String verdicts = tally().entrySet().stream()
                .map(entry -> entry.getValue() + " " + entry.getKey())
                .collect(Collectors.joining(", "));
        long events = logs.stream().mapToLong(AuditedLog::events).sum();
        long cancelled = logs.stream().filter(AuditedLog::cancelled).count();
        return "%s: %s (%s passed%s%s)"
                .formatted(
                        Words.count(logs.size(), "log"),
                        verdicts,
                        Words.count(events, "event"),
                        cancelled == 0 ? "" : "; " + Words.count(cancelled, "game") + " cancelled",
                        copies == 0 ? "" : "; " + Words.count(copies, "duplicate") + " not counted");
    }
}
