package alfonso.chaos.report;

import alfonso.bench.report.Median;
import alfonso.chaos.checks.Check;
import alfonso.chaos.checks.RecoveryTime;
import alfonso.chaos.history.Fault;
import alfonso.chaos.history.RunHistory;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;

/**
 * A run's result, for people or for programs.
 *
 * @param figures what it measured, by the words that say what each is
 */
public record ChaosReport(Map<String, Object> figures, List<Finding> checks) {
    private static final int BREACHES_SHOWN = 5;

    /** Until all play had resumed, after the faults of one kind. */
    public record Resumption(int faults, double median, double worst) {
        static Resumption of(List<RecoveryTime> recoveries) {
            ToDoubleFunction<RecoveryTime> seconds =
                    recovery -> recovery.resumedAfter().toMillis() / 1000.0;
            return new Resumption(
                    recoveries.size(),
                    Median.of(recoveries, seconds),
                    recoveries.stream().mapToDouble(seconds).max().orElseThrow());
        }

        @Override
        public String toString() {
            return String.format(Locale.ROOT, "median %.1f s, worst %.1f s, of %d", median, worst, faults);
        }
    }

    /** One promise, and each way in which it was broken. */
    public record Finding(String name, String promise, List<String> breaches) {}

    public static ChaosReport of(List<Long> seeds, RunHistory history, Duration resumeWithin) {
        List<RecoveryTime> recoveries = history.strikes().stream()
                .map(strike -> RecoveryTime.of(strike, history.waits()))
                .toList();
        var figures = new LinkedHashMap<String, Object>();
        figures.put("seeds", seeds);
        figures.put("faults", history.strikes().size());
        figures.put("games", history.finalState().logs().size());
        figures.put(
                "events",
                history.finalState().logs().values().stream()
                        .mapToLong(List::size)
                        .sum());
        long accepted =
                history.inputs().stream().filter(input -> input.event() != null).count();
        figures.put("actionsAccepted", accepted);
        figures.put("actionsRefused", history.inputs().size() - accepted);
        long paid = history.payments().stream()
                .distinct()
                .filter(payment -> payment.transfer() != null)
                .count();
        figures.put("paymentsAccepted", paid);
        figures.put("paymentsRefused", history.payments().stream().distinct().count() - paid);
        figures.put(
                "calls",
                history.waits().stream().filter(wait -> wait.tries() > 0).count());
        figures.put(
                "callsRepeated",
                history.waits().stream().filter(wait -> wait.tries() > 1).count());
        recoveries.stream()
                .filter(recovery -> recovery.strike().fault().killsOneOfSeveral())
                .map(RecoveryTime::resumedAfter)
                .max(Comparator.naturalOrder())
                .ifPresent(worst -> figures.put("worstResumeAfterKillSeconds", worst.toMillis() / 1000.0));
        Map<String, Resumption> byKind = new LinkedHashMap<>();
        recoveries.stream()
                .collect(
                        Collectors.groupingBy(recovery -> recovery.strike().fault(), TreeMap::new, Collectors.toList()))
                .forEach((fault, its) -> byKind.put(fault.toString(), Resumption.of(its)));
        figures.put("resumeSecondsByKind", byKind);
        List<RecoveryTime> restarts = recoveries.stream()
                .filter(recovery -> recovery.strike().fault() == Fault.ROLLING_RESTART)
                .toList();
        if (!restarts.isEmpty()) {
            figures.put(
                    "rollingRestartCalls",
                    restarts.stream().mapToLong(RecoveryTime::calls).sum());
            figures.put(
                    "rollingRestartCallsRepeated",
                    restarts.stream().mapToLong(RecoveryTime::repeatedCalls).sum());
            figures.put(
                    "rollingRestartCallsFailed",
                    history.mishaps().stream()
                            .filter(mishap -> restarts.stream()
                                    .anyMatch(recovery -> recovery.strike().overlaps(mishap.at(), mishap.at())))
                            .count());
        }
        return new ChaosReport(
                figures,
                Check.all(resumeWithin).stream()
                        .map(check -> new Finding(
                                check.name(),
                                check.promise(),
                                check.breaches().apply(history).toList()))
                        .toList());
    }

    @JsonProperty
    public boolean passed() {
        return checks.stream().allMatch(check -> check.breaches().isEmpty());
    }

    public void print(PrintWriter out) {
        figures.forEach((name, value) -> {
            if (value instanceof Map<?, ?> parts) {
                parts.forEach((kind, time) -> out.printf("%10s  until play resumed after %s: %s%n", "", kind, time));
            } else {
                out.printf(
                        "%10s  %s%n",
                        value,
                        name.replaceAll("(?=[A-Z])|(?<=[a-z]{2})(?=\\d)", " ").toLowerCase(Locale.ROOT));
            }
        });
        out.println();
        for (Finding check : checks) {
            List<String> breaches = check.breaches();
            out.printf("%10s  %s%n", breaches.isEmpty() ? "ok" : "FAILED", check.promise());
            breaches.stream().limit(BREACHES_SHOWN).forEach(breach -> out.printf("%14s%s%n", "", breach));
            if (breaches.size() > BREACHES_SHOWN) {
                out.printf("%14sand %d more%n", "", breaches.size() - BREACHES_SHOWN);
            }
        }
    }
}
