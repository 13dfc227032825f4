package alfonso.dice.statistics.domain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;

class DieStatisticsTest {

    @Test
    void anUnevenDieGetsItsChiSquareAndPValue() {
        DieStatistics die = DieStatistics.of(List.of(5L, 8L, 9L, 8L, 10L, 20L));

        // (25 + 4 + 1 + 4 + 0 + 100) / 10, on five degrees of freedom.
        assertThat(die.chiSquare()).isCloseTo(13.4, within(1e-9));
        assertThat(die.pValue()).isCloseTo(0.0199, within(1e-4));
    }

    @Test
    void tooFewRollsGetNoVerdict() {
        assertThat(DieStatistics.of(List.of(19L, 0L, 0L, 0L)).pValue()).isNull();
    }
}
