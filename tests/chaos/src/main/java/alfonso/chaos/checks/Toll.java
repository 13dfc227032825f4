package alfonso.chaos.checks;

import alfonso.chaos.history.History;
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
public record Toll(History.Strike strike, Duration resumedAfter, long calls, long repeatedCalls) {

    public static Toll of(History.Strike strike, List<History.Wait> waits) {
        List<History.Wait> during = waits.stream()
                .filter(wait -> strike.overlaps(wait.from(), wait.to()))
                .toList();
        Instant resumed = during.stream()
                .map(History.Wait::to)
                .max(Comparator.naturalOrder())
                .orElse(strike.at());
        return new Toll(
                strike,
                Duration.between(strike.at(), resumed),
                during.stream().filter(wait -> wait.tries() > 0).count(),
                during.stream().filter(wait -> wait.tries() > 1).count());
    }

    @Override
    public String toString() {
        return String.format(
                Locale.ROOT,
                "%-15s %-13s all play had resumed after %5.1f s; %d of %d calls were repeated",
                strike.fault(),
                strike.target(),
                resumedAfter.toMillis() / 1000.0,
                repeatedCalls,
                calls);
    }
}
