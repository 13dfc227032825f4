package alfonso.lobby.ratings.domain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import alfonso.gamelog.event.GameEnded;
import alfonso.lobby.ratings.domain.Glicko.Encounter;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class GlickoTest {

    private static final Rating PLAYER = new Rating(1500, 200, 0.06);
    private static final Rating BEATEN = new Rating(1400, 30, 0.06);
    private static final Rating STRONGER = new Rating(1550, 100, 0.06);
    private static final Rating STRONGEST = new Rating(1700, 300, 0.06);

    /** His figures come from rounded intermediate values, so the last digit may differ by one. */
    @Test
    void reproducesGlickmansWorkedExample() {
        Rating after = Glicko.afterPeriod(
                PLAYER, List.of(new Encounter(BEATEN, 1), new Encounter(STRONGER, 0), new Encounter(STRONGEST, 0)));

        assertThat(after.rating()).isCloseTo(1464.06, within(0.01));
        assertThat(after.deviation()).isCloseTo(151.52, within(0.01));
        assertThat(after.volatility()).isCloseTo(0.05999, within(0.00001)).isLessThan(0.059999);
    }

    @Test
    void aLargerTableCountsAsPairwiseResults() {
        List<Rating> after = Glicko.afterGame(List.of(PLAYER, BEATEN, STRONGER, STRONGEST), List.of(3, 4, 1, 1));

        assertThat(after.get(0).rating()).isCloseTo(1464.06, within(0.01));
    }

    @Test
    void aDrawBetweenEqualsOnlyMakesTheirRatingsSurer() {
        assertThat(Glicko.afterGame(List.of(PLAYER, PLAYER), List.of(1, 1)))
                .hasSize(2)
                .allSatisfy(after -> {
                    assertThat(after.rating()).isEqualTo(1500);
                    assertThat(after.deviation()).isLessThan(200);
                });
    }

    @Test
    void winnersComeFirstAndThenTheLargerPayout() {
        assertThat(Places.of(new GameEnded("round-limit", List.of(1, 3), List.of(0L, 40L, 10L, 40L, 0L))))
                .containsExactly(4, 1, 3, 1, 4);
        assertThat(Places.of(new GameEnded("agreement", List.of(0, 1), List.of(5L, 5L))))
                .containsExactly(1, 1);
        assertThat(Places.of(new GameEnded("round-limit", List.of(1), List.of(5L, 5L))))
                .containsExactly(2, 1);
    }

    @Property(tries = 1000, seed = "1")
    void aWinRaisesAndALossLowersHoweverGreatTheUpset(@ForAll Random random) {
        List<Rating> before = Stream.generate(() ->
                        new Rating(random.nextInt(3500), 30 + random.nextInt(321), 0.03 + random.nextDouble() / 10))
                .limit(2)
                .toList();

        List<Rating> after = Glicko.afterGame(before, List.of(1, 2));

        assertThat(after.get(0).rating()).isFinite().isGreaterThan(before.get(0).rating());
        assertThat(after.get(1).rating()).isFinite().isLessThan(before.get(1).rating());
        assertThat(after).allSatisfy(rating -> assertThat(rating.deviation()).isBetween(1.0, 350.0));
    }
}
