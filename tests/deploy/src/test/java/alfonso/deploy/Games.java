package alfonso.deploy;

import static org.assertj.core.api.Assertions.assertThat;

import alfonso.client.Contestant;
import alfonso.client.Match;
import alfonso.client.NewTable;
import java.util.List;
import java.util.Random;

/** The game that each deployment has to carry: Azar, which is all dice and money. */
final class Games {

    static final long STAKE = 100;

    private Games() {}

    static Match begin(List<Contestant> contestants) {
        Match match = Match.seat(
                NewTable.of("azar", "MRV", STAKE).size(contestants.size()).turnSeconds(300), contestants);
        match.awaitTurn();
        return match;
    }

    static void finishAndAudit(Match match) {
        match.playOut(new Random(7));
        assertThat(match.audit().describe()).isEqualTo("valid");
    }
}
