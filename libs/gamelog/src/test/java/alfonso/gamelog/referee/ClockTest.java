package alfonso.gamelog.referee;

import static alfonso.gamelog.referee.Refusal.Code.ILLEGAL_ACTION;
import static alfonso.gamelog.referee.Refusal.Code.NOT_DUE;
import static alfonso.gamelog.referee.Refusal.Code.NOT_YOUR_TURN;
import static org.assertj.core.api.Assertions.assertThat;

import alfonso.gamelog.event.Actor;
import alfonso.gamelog.event.GameEnded;
import alfonso.gamelog.event.PlayerActed;
import alfonso.gamelog.event.SeedRevealed;
import alfonso.gamelog.fixtures.ScriptedGame;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ClockTest {

    private static final Duration FULL = Duration.ofSeconds(ScriptedGame.TURN_SECONDS);
    private static final Duration TENTH = FULL.dividedBy(10);

    @Test
    void theClockActsAtTheDeadlineAndNotAMillisecondBefore() {
        ScriptedGame table = ScriptedGame.escaques().begin();
        Referee referee = table.referee();

        assertThat(ScriptedGame.codeOf(referee.timeOut(table.now().plus(FULL).minusNanos(1))))
                .isEqualTo(NOT_DUE);
        assertThat(referee.timeOut(table.now().plus(FULL))
                        .orElseThrow()
                        .events()
                        .get(0)
                        .data())
                .isEqualTo(new PlayerActed(table.seatToAct(), "roll", Actor.CLOCK));
    }

    @Test
    void anAbsentSeatHasATenthOfTheTimeUntilItActsItself() {
        ScriptedGame table = new ScriptedGame("ludus-regularis", Map.of(), "pp", true).begin();
        int absent = table.seatToAct();
        int present = 1 - absent;

        assertThat(timeLeft(table.timeOut())).as("the other seat").isEqualTo(FULL);
        assertThat(timeLeft(table.act(present, "roll", Actor.PLAYER))).isEqualTo(TENTH);

        table.act(absent, "roll", Actor.AUTO).act(present, "roll", Actor.PLAYER);
        assertThat(timeLeft(table)).as("an automatic throw is no sign of life").isEqualTo(TENTH);

        table.act(absent, "roll", Actor.PLAYER).act(present, "roll", Actor.PLAYER);
        assertThat(timeLeft(table)).isEqualTo(FULL);
    }

    @Test
    void offersOfADrawDoNotRestartTheTime() {
        for (int offset : List.of(0, 1)) {
            ScriptedGame table = ScriptedGame.chess().begin();
            int offering = (table.seatToAct() + offset) % 2;

            table.waitMillis(20_000).act(offering, "draw", Actor.PLAYER);

            assertThat(timeLeft(table)).isEqualTo(Duration.ofSeconds(10));
            assertThat(table.referee().document().drawOffer()).isEqualTo(offering);
            assertThat(table.cancel().referee().document().drawOffer()).isNull();
        }
    }

    @Test
    void aLatePlayerMayStillActAndTheNextTurnIsWhole() {
        ScriptedGame table = ScriptedGame.chess().begin().waitMillis(3_600_000);

        assertThat(timeLeft(table.act(table.seatToAct(), "a2a4", Actor.PLAYER))).isEqualTo(FULL);
    }

    @Test
    void inChessTheClockOnlyResignsAndOnlyForTheSeatToMove() {
        ScriptedGame table = ScriptedGame.chess().begin().waitMillis(FULL.toMillis());
        int late = table.seatToAct();

        assertThat(table.refusalOf(new PlayerActed(1 - late, "resign", Actor.CLOCK)))
                .isEqualTo(NOT_YOUR_TURN);
        assertThat(table.refusalOf(new PlayerActed(late, "a2a4", Actor.CLOCK))).isEqualTo(ILLEGAL_ACTION);
        GameEnded result = table.timeOut().referee().result().orElseThrow();
        assertThat(result.reason()).isEqualTo("timeout");
        assertThat(result.winners()).containsExactly(1 - late);
    }

    @Test
    void seedsAreOverdueOneTurnAfterTheCommitmentWhateverComesMeanwhile() {
        ScriptedGame table = ScriptedGame.escaques().waitMillis(5000).commit();
        table.waitMillis(20_000).take(new SeedRevealed(0, ScriptedGame.seed(0)));

        assertThat(timeLeft(table)).isEqualTo(Duration.ofSeconds(10));
        assertThat(ScriptedGame.codeOf(table.referee().timeOut(table.now().plusMillis(9999))))
                .isEqualTo(NOT_DUE);
        assertThat(table.timeOut().referee().result())
                .contains(new GameEnded("unrevealed", List.of(), Collections.nCopies(7, 1200L)));
    }

    @Test
    void noClockRunsWhileThePlatformIsAwaitedOrTheGameIsOver() {
        for (ScriptedGame table : List.of(
                ScriptedGame.escaques(),
                ScriptedGame.escaques().commit().revealSeeds(),
                ScriptedGame.escaques().begin().cancel())) {
            assertThat(table.referee().deadline()).isEmpty();
            assertThat(ScriptedGame.codeOf(table.referee().timeOut(ScriptedGame.START.plusSeconds(1_000_000))))
                    .isEqualTo(NOT_DUE);
        }
    }

    private static Duration timeLeft(ScriptedGame table) {
        return Duration.between(table.now(), table.referee().deadline().orElseThrow());
    }
}
