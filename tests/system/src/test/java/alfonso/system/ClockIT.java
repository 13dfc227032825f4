package alfonso.system;

import static alfonso.system.fixtures.People.fundedPlayers;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import alfonso.client.GameSession;
import alfonso.gamelog.event.Actor;
import alfonso.gamelog.event.GameEnded;
import alfonso.gamelog.event.PlayerActed;
import alfonso.system.fixtures.Checks;
import alfonso.system.fixtures.SampleTables;
import org.junit.jupiter.api.Test;

class ClockIT {

    @Test
    void anAbsentChessPlayerLosesOnTime() {
        GameSession match = GameSession.seat(SampleTables.chess().turnSeconds(1), fundedPlayers(2));

        GameEnded result = Checks.assertSettled(match).result();

        assertThat(result.reason()).isEqualTo("timeout");
        assertThat(Checks.logged(match, PlayerActed.class))
                .containsExactly(new PlayerActed(1 - result.winners().get(0), "resign", Actor.CLOCK));
    }

    @Test
    void theClockThrowsForAnAbsentPlayer() {
        GameSession match = GameSession.seat(SampleTables.of("azar").turnSeconds(1), fundedPlayers(2));

        assertThat(Checks.assertSettled(match).result().winners()).hasSize(1);
        assertThat(Checks.logged(match, PlayerActed.class))
                .extracting(PlayerActed::action, PlayerActed::by)
                .containsOnly(tuple("roll", Actor.CLOCK));
    }
}
