package alfonso.chaos.overload;

import static org.assertj.core.api.Assertions.assertThat;

import alfonso.chaos.report.ChaosReport;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Each check of an overload run can fail. */
class OverloadResultTest {
    private static final OverloadResult.Interval NORMAL = interval(Map.of(200, 100L), Map.of(201, 5L), 20);
    private static final OverloadResult.Interval SLOW = interval(Map.of(200, 100L), Map.of(201, 5L), 41);
    private static final OverloadResult.Interval SHEDDING = interval(Map.of(200, 30L, 503, 70L), Map.of(503, 5L), 20);

    @Test
    void passesASystemThatShedsAndRecovers() {
        OverloadResult result = result(SHEDDING, recoveringAfter(15, SLOW), List.of());

        assertThat(failed(result)).isEmpty();
        assertThat(result.recovery()).hasValue(30);
    }

    @Test
    void catchesAnErrorAndACallWithNoAnswer() {
        for (int status : List.of(500, CallCounts.NO_ANSWER)) {
            OverloadResult.Interval during = interval(Map.of(200, 30L, status, 1L), Map.of(503, 5L), 20);

            assertThat(failed(result(during, recoveringAfter(0, SLOW), List.of())))
                    .containsExactly("answers");
        }
    }

    @Test
    void catchesNewGamesThatComeFirst() {
        OverloadResult.Interval during = interval(Map.of(200, 30L, 503, 70L), Map.of(201, 5L), 20);

        assertThat(failed(result(during, recoveringAfter(0, SLOW), List.of()))).containsExactly("priority");
    }

    @Test
    void catchesAQueueThatSwallowsEveryGame() {
        OverloadResult.Interval during = interval(Map.of(200, 20L), Map.of(503, 85L), 20);

        assertThat(failed(result(during, recoveringAfter(0, SLOW), List.of()))).containsExactly("queues");
    }

    @Test
    void catchesADeath() {
        assertThat(failed(result(SHEDDING, recoveringAfter(0, SLOW), List.of("gateway-1"))))
                .containsExactly("survival");
    }

    @Test
    void catchesASystemThatStaysSlowOrKeepsShedding() {
        for (OverloadResult.Interval poor : List.of(SLOW, SHEDDING)) {
            assertThat(failed(result(SHEDDING, recoveringAfter(16, poor), List.of())))
                    .containsExactly("recovery");
        }
    }

    @Test
    void takesNoLoneGoodStretchForARecovery() {
        assertThat(failed(result(SHEDDING, List.of(NORMAL, SLOW, NORMAL, NORMAL, SLOW), List.of())))
                .containsExactly("recovery");
    }

    private static List<OverloadResult.Interval> recoveringAfter(int intervals, OverloadResult.Interval poor) {
        return IntStream.range(0, intervals + 3)
                .mapToObj(at -> at < intervals ? poor : NORMAL)
                .toList();
    }

    private static OverloadResult.Interval interval(
            Map<Integer, Long> turns, Map<Integer, Long> newGames, double p90Ms) {
        return new OverloadResult.Interval(
                2, new OverloadResult.Statuses(turns), new OverloadResult.Statuses(newGames), p90Ms);
    }

    private static OverloadResult result(
            OverloadResult.Interval during, List<OverloadResult.Interval> after, List<String> deaths) {
        return new OverloadResult(200, NORMAL, during, after, 1_000, deaths);
    }

    private static List<String> failed(OverloadResult result) {
        return result.report().checks().stream()
                .filter(check -> !check.breaches().isEmpty())
                .map(ChaosReport.Finding::name)
                .toList();
    }
}
