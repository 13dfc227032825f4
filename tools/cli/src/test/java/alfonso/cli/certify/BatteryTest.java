package alfonso.cli.certify;

import static org.assertj.core.api.Assertions.assertThat;

import alfonso.gamelog.dice.Dice;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.statistics.distribution.UniformContinuousDistribution;
import org.apache.commons.statistics.inference.KolmogorovSmirnovTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BatteryTest {
    private static final int ROLLS = 200_000;
    private static final Sample SAMPLE = new Sample(1);

    /** Makes one roll of three dice, in place of the real one. */
    private interface Roller {
        List<Integer> roll(Sample.Game game, int index);
    }

    @Test
    void aByteTakenModuloSevenFails() {
        CertificationReport report = test(7, (game, index) -> {
            byte[] bytes = game.bytes(index);
            return IntStream.range(0, 3)
                    .mapToObj(die -> Byte.toUnsignedInt(bytes[die]) % 7 + 1)
                    .toList();
        });

        assertThat(report.verdict()).isEqualTo(CertificationReport.Outcome.FAIL);
        assertThat(report.conclusion()).contains("d7 chi-square");
    }

    @Test
    void aDieThatRepeatsItsLastValueOnceInAHundredFails() {
        Random chance = new Random(1);
        List<Integer> last = new ArrayList<>(List.of(1, 2, 3));
        CertificationReport report = test(6, (game, index) -> {
            List<Integer> fair = game.roll(index, List.of(6, 6, 6));
            for (int die = 0; die < 3; die++) {
                last.set(die, chance.nextInt(100) == 0 ? last.get(die) : fair.get(die));
            }
            return last;
        });

        assertThat(report.verdict()).isEqualTo(CertificationReport.Outcome.FAIL);
        assertThat(report.conclusion()).contains("d6 serial correlation").doesNotContain("interplay");
    }

    @ParameterizedTest(name = "shifted by {0}")
    @ValueSource(ints = {0, 2})
    void twoDiceOfOneRollThatAreCorrelatedOnceInAHundredFail(int shift) {
        Random chance = new Random(1);
        CertificationReport report = test(8, (game, index) -> {
            List<Integer> fair = game.roll(index, List.of(8, 8, 8));
            int third = chance.nextInt(100) == 0 ? (fair.get(0) - 1 + shift) % 8 + 1 : fair.get(2);
            return List.of(fair.get(0), fair.get(1), third);
        });

        assertThat(report.verdict()).isEqualTo(CertificationReport.Outcome.FAIL);
        assertThat(report.conclusion()).contains("d8 interplay correlation");
    }

    @Test
    void diceThatGoRoundInOrderFailEveryTestButThatOfFaces() {
        CertificationReport report = test(
                7,
                (game, index) -> IntStream.range(0, 3)
                        .mapToObj(die -> (3 * index + die) % 7 + 1)
                        .toList());

        assertThat(report.dice().get(0).tests())
                .filteredOn(test -> test.test() != Method.CHI_SQUARE)
                .hasSize(6)
                .allMatch(test -> test.failsAt(report.threshold()));
    }

    /** A wrong chance or a wrong count of degrees of freedom in any test would bend its p-values. */
    @ParameterizedTest
    @ValueSource(ints = {4, 6, 7, 8})
    void underFairDiceEveryTestsPValuesAreUniform(int sides) {
        SplittableRandom fair = new SplittableRandom(sides);
        List<CertificationReport.Die> runs = Stream.generate(() -> {
                    Battery battery = new Battery(sides);
                    for (int roll = 0; roll < 4000; roll++) {
                        battery.see(List.of(fair.nextInt(sides) + 1, fair.nextInt(sides) + 1, fair.nextInt(sides) + 1));
                    }
                    return battery.result();
                })
                .limit(400)
                .toList();

        for (Method method : Method.values()) {
            double[] pValues = runs.stream()
                    .flatMap(run -> run.tests().stream())
                    .filter(test -> test.test() == method)
                    .mapToDouble(TrialResult::pValue)
                    .toArray();
            assertThat(pValues).hasSize(400);
            assertThat(KolmogorovSmirnovTest.withDefaults()
                            .test(pValues, UniformContinuousDistribution.of(0, 1)::cumulativeProbability)
                            .getPValue())
                    .as("the uniformity of %s", method)
                    .isGreaterThan(0.001);
        }
    }

    @Test
    void aDieThatIsOnlyThrownAloneCanPassWithoutTheTestOfInterplay() {
        CertificationReport report = test(8, (game, index) -> game.roll(index, List.of(8)));

        assertThat(report.verdict()).isEqualTo(CertificationReport.Outcome.PASS);
        assertThat(report.testsRun()).isEqualTo(6);
    }

    private static CertificationReport test(int sides, Roller roller) {
        Battery battery = new Battery(sides);
        for (int number = 0; number < ROLLS / Sample.ROLLS_PER_GAME; number++) {
            Sample.Game game = SAMPLE.game("test", number);
            for (int index = 0; index < Sample.ROLLS_PER_GAME; index++) {
                battery.see(roller.roll(game, index));
            }
        }
        return CertificationReport.of(
                new CertificationReport.Source(Dice.SCHEME, 0, null, "a test"), List.of(battery.result()));
    }
}
