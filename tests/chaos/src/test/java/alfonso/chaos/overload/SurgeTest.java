package alfonso.chaos.overload;

import static org.assertj.core.api.Assertions.assertThat;

import alfonso.chaos.report.Report;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Each check of an overload run can fail. */
class SurgeTest {
    private static final Surge.Stretch NORMAL = stretch(Map.of(200, 100L), Map.of(201, 5L), 20);
    private static final Surge.Stretch SLOW = stretch(Map.of(200, 100L), Map.of(201, 5L), 41);
    private static final Surge.Stretch SHEDDING = stretch(Map.of(200, 30L, 503, 70L), Map.of(503, 5L), 20);

    @Test
    void passesASystemThatShedsAndRecovers() {
        Surge surge = surge(SHEDDING, recoveringAfter(15, SLOW), List.of());

        assertThat(failed(surge)).isEmpty();
        assertThat(surge.recovery()).hasValue(30);
    }

    @Test
    void catchesAnErrorAndACallWithNoAnswer() {
        for (int status : List.of(500, Tally.NO_ANSWER)) {
            Surge.Stretch during = stretch(Map.of(200, 30L, status, 1L), Map.of(503, 5L), 20);

            assertThat(failed(surge(during, recoveringAfter(0, SLOW), List.of())))
                    .containsExactly("answers");
        }
    }

    @Test
    void catchesNewGamesThatComeFirst() {
        Surge.Stretch during = stretch(Map.of(200, 30L, 503, 70L), Map.of(201, 5L), 20);

        assertThat(failed(surge(during, recoveringAfter(0, SLOW), List.of()))).containsExactly("priority");
    }

    @Test
    void catchesAQueueThatSwallowsEveryGame() {
        Surge.Stretch during = stretch(Map.of(200, 20L), Map.of(503, 85L), 20);

        assertThat(failed(surge(during, recoveringAfter(0, SLOW), List.of()))).containsExactly("queues");
    }

    @Test
    void catchesADeath() {
        assertThat(failed(surge(SHEDDING, recoveringAfter(0, SLOW), List.of("gateway-1"))))
                .containsExactly("survival");
    }

    @Test
    void catchesASystemThatStaysSlowOrKeepsShedding() {
        for (Surge.Stretch poor : List.of(SLOW, SHEDDING)) {
            assertThat(failed(surge(SHEDDING, recoveringAfter(16, poor), List.of())))
                    .containsExactly("recovery");
        }
    }

    @Test
    void takesNoLoneGoodStretchForARecovery() {
        assertThat(failed(surge(SHEDDING, List.of(NORMAL, SLOW, NORMAL, NORMAL, SLOW), List.of())))
                .containsExactly("recovery");
    }

    private static List<Surge.Stretch> recoveringAfter(int stretches, Surge.Stretch poor) {
        return IntStream.range(0, stretches + 3)
                .mapToObj(at -> at < stretches ? poor : NORMAL)
                .toList();
    }

    private static Surge.Stretch stretch(Map<Integer, Long> turns, Map<Integer, Long> newGames, double p90Ms) {
        return new Surge.Stretch(2, new Surge.Statuses(turns), new Surge.Statuses(newGames), p90Ms);
    }

    private static Surge surge(Surge.Stretch during, List<Surge.Stretch> after, List<String> deaths) {
        return new Surge(200, NORMAL, during, after, 1_000, deaths);
    }

    private static List<String> failed(Surge surge) {
        return surge.report().checks().stream()
                .filter(check -> !check.breaches().isEmpty())
                .map(Report.Finding::name)
                .toList();
    }
}
