package alfonso.system;

import static alfonso.system.fixtures.Checks.assertRefused;
import static alfonso.system.fixtures.People.fundedPlayer;
import static org.assertj.core.api.Assertions.assertThat;

import alfonso.client.GameSession;
import alfonso.client.NewTable;
import alfonso.client.PlayerSession;
import alfonso.gamelog.event.GameEnded;
import alfonso.gamelog.referee.GameDocument;
import alfonso.gamelog.referee.Status;
import alfonso.system.fixtures.Checks;
import alfonso.system.fixtures.SampleTables;
import java.util.List;
import org.junit.jupiter.api.Test;

class SeedsIT {
    private final PlayerSession ana = fundedPlayer();
    private final PlayerSession ben = fundedPlayer();

    @Test
    void playBeginsWithTheLastSeed() {
        GameSession match = committed(SampleTables.chess());
        assertThat(match.game().awaitingSeeds()).containsExactly(0, 1);

        GameDocument half = ben.api().reveal(match.id(), match.seedOf(ben)).game();
        assertThat(half.status()).isEqualTo(Status.STARTING);
        assertThat(half.awaitingSeeds()).containsExactly(0);
        assertRefused(409, "game-not-running", () -> ben.api().act(match.id(), "resign"));

        GameDocument begun = ana.api().reveal(match.id(), match.seedOf(ana)).game();
        assertThat(begun.status()).isEqualTo(Status.RUNNING);
        assertThat(begun.awaitingSeeds()).isEmpty();
    }

    @Test
    void aSeedMustBeTheCommittedOneAndComesOnce() {
        GameSession match = committed(SampleTables.chess());

        assertRefused(422, "seed-mismatch", () -> ana.api().reveal(match.id(), match.seedOf(ben)));
        ana.api().reveal(match.id(), match.seedOf(ana));
        assertRefused(409, "seed-not-awaited", () -> ana.api().reveal(match.id(), match.seedOf(ana)));
    }

    @Test
    void aMissingSeedEndsTheGameWithEveryBuyInReturned() {
        GameSession match = committed(SampleTables.chess().turnSeconds(1));

        assertThat(Checks.assertSettled(match).result())
                .isEqualTo(new GameEnded("unrevealed", List.of(), List.of(SampleTables.STAKE, SampleTables.STAKE)));
    }

    private GameSession committed(NewTable table) {
        GameSession match = GameSession.seatWithSeeds(table, List.of(ana, ben));
        match.await(game -> game.seq() >= 2);
        return match;
    }
}
