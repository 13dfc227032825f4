package alfonso.games.bookofdice;

import static org.assertj.core.api.Assertions.assertThat;

import alfonso.games.Awaiting;
import alfonso.games.Script;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BookOfDiceTest {

    /** If w of n throws win, the caster wins with the chance n / (2n - w). */
    @ParameterizedTest
    @CsvSource({
        "tanto, 6, 24, 43", "tanto, 8, 128, 235",
        "triga, 6, 36, 65", "triga, 8, 256, 475",
        "par-con-as, 6, 27, 52", "par-con-as, 8, 256, 501"
    })
    void theCastersChanceOfAFigureIsExact(String game, int sides, int wins, int games) {
        Script start = start(game, sides);
        int all = sides * sides * sides;
        int winning = 0;
        for (int n = 0; n < all; n++) {
            Script thrown = start.cast(1 + n % sides, 1 + n / sides % sides, 1 + n / sides / sides);
            winning += thrown.state().awaiting() instanceof Awaiting.Nothing ? 1 : 0;
        }
        assertThat(all * games).isEqualTo(wins * (2 * all - winning));
    }

    @Test
    void theSeatsThrowForAFigureByTurns() {
        Script game = start("par-con-as", 6);
        game.cast(1, 1, 1).assertEnded("figure", 1);
        game.cast(1, 1, 4).cast(4, 1, 4).assertEnded("figure", 0);
    }

    @Test
    void mayoresWantsTheHigherTotalAndMenoresTheLower() {
        start("mayores", 6).cast(6, 6, 1).cast(4, 4, 4).assertEnded("total", 1);
        start("menores", 6).cast(6, 6, 1).cast(4, 4, 4).assertEnded("total", 0);
    }

    @Test
    void equalTotalsStartAgainFromTheCaster() {
        Script tied = start("mayores", 8).cast(8, 1, 1).cast(2, 4, 4);
        assertThat(tied.turn().seat()).isOne();
        tied.cast(1, 1, 1).cast(1, 1, 2).assertEnded("total", 0);
    }

    @Test
    void riffaAddsOneDieToAPair() {
        Script paired = start("riffa", 6).cast(2, 3).cast(5, 5);
        assertThat(paired.play("roll").state().awaiting()).isEqualTo(new Awaiting.Roll(List.of(6)));

        Script ended = paired.cast(2).cast(6, 6).cast(1);
        ended.assertEnded("total", 0);
        assertThat(ended.drawing()).isEqualTo("""
                +---+
                | 1 |  by ana, for a total of 13
                +---+
                caster    ben: 12
                opponent  ana: 13
                """);
    }

    /** Seat 1 casts. */
    private static Script start(String game, int sides) {
        return Script.start("book-of-dice", Map.of("game", game, "sides", sides))
                .roll(1, 4);
    }
}
