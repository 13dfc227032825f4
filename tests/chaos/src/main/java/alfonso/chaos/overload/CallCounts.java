package alfonso.chaos.overload;

import alfonso.bench.load.TurnTimes;
import java.time.Duration;
import java.util.Map;
import java.util.TreeMap;

/** What became of the calls that fell due in one stretch of time. */
final class CallCounts {
    /** Stands in the place of a status. */
    static final int NO_ANSWER = 0;

    private final Map<Integer, Long> turns = new TreeMap<>();
    private final Map<Integer, Long> newGames = new TreeMap<>();
    private final TurnTimes latency = new TurnTimes();

    void turn(int status, long dueNanos) {
        turns.merge(status, 1L, Long::sum);
        if (status == 200) {
            latency.recordSince(dueNanos);
        }
    }

    void newGame(int status) {
        newGames.merge(status, 1L, Long::sum);
    }

    OverloadResult.Interval over(Duration length) {
        return new OverloadResult.Interval(
                length.toMillis() / 1000.0,
                new OverloadResult.Statuses(Map.copyOf(turns)),
                new OverloadResult.Statuses(Map.copyOf(newGames)),
                latency.percentileMs(90));
    }
}
