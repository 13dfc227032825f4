package alfonso.chaos.checks;

import alfonso.chaos.history.RunHistory;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/**
 * What one fault cost the players.
 *
 * @param resumedAfter from the fault's first signal until the last game or call that it may have held up went on
 * @param calls those under way at some time during the fault
 * @param repeatedCalls those of them that took more than one try
 */
public record RecoveryTime(RunHistory.InjectedFault strike, Duration resumedAfter, long calls, long repeatedCalls) {

    public static RecoveryTime of(RunHistory.InjectedFault strike, List<RunHistory.Wait> waits) {
        List<RunHistory.Wait> during = waits.stream()
                .filter(wait -> strike.overlaps(wait.from(), wait.to()))
                .toList();
        Instant resumed = during.stream()
                .map(RunHistory.Wait::to)
                .max(Comparator.naturalOrder())
                .orElse(strike.at());
        return new RecoveryTime(
                strike,
                Duration.between(strike.at(), resumed),
                during.stream().filter(wait -> wait.tries() > 0).count(),
                during.stream().filter(wait -> wait.tries() > 1).count());
    }

    @Override
    public String toString() {
        return String.format(
                Locale.ROOT,
                "%-15s %-17s all play had resumed after %5.1f s; %d of %d calls were repeated",
                strike.fault(),
                strike.target(),
                resumedAfter.toMillis() / 1000.0,
                repeatedCalls,
                calls);
    }
}
