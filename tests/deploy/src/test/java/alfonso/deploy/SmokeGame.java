package alfonso.deploy;

import static org.assertj.core.api.Assertions.assertThat;

import alfonso.client.GameSession;
import alfonso.client.NewTable;
import alfonso.client.PlayerSession;
import java.util.List;
import java.util.Random;

/** The game that each deployment has to carry: Azar, which is all dice and money. */
final class SmokeGame {

    static final long STAKE = 100;

    private SmokeGame() {}

    static GameSession begin(List<PlayerSession> contestants) {
        GameSession match = GameSession.seat(
                NewTable.of("azar", "MRV", STAKE).size(contestants.size()).turnSeconds(300), contestants);
        match.awaitTurn();
        return match;
    }

    static void finishAndAudit(GameSession match) {
        match.playOut(new Random(7));
        assertThat(match.audit().describe()).isEqualTo("valid");
    }
}
