package alfonso.chaos.history;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class FaultTest {
    private static final List<Fault> ALL = List.of(Fault.values());

    @Test
    void dealsEveryKindBeforeAnyComesAgain() {
        List<Fault> dealt = Fault.deal(ALL, ALL.size() + 3, new Random(7));

        assertThat(dealt).hasSize(ALL.size() + 3);
        assertThat(dealt.subList(0, ALL.size())).containsExactlyInAnyOrderElementsOf(ALL);
    }

    @Test
    void aSeedDealsTheSameFaultsAgain() {
        assertThat(Fault.deal(ALL, 20, new Random(7)))
                .isEqualTo(Fault.deal(ALL, 20, new Random(7)))
                .isNotEqualTo(Fault.deal(ALL, 20, new Random(8)));
    }
}
