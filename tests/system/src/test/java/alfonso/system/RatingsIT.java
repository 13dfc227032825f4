package alfonso.system;

import static alfonso.system.fixtures.Checks.assertRefused;
import static alfonso.system.fixtures.Checks.eventually;
import static alfonso.system.fixtures.People.anyone;
import static alfonso.system.fixtures.People.fundedPlayer;
import static alfonso.system.fixtures.People.operator;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import alfonso.client.ApiRequest;
import alfonso.client.GameSession;
import alfonso.client.NewTable;
import alfonso.client.PlayerSession;
import alfonso.system.fixtures.LobbyRows;
import alfonso.system.fixtures.People;
import alfonso.system.fixtures.SampleTables;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class RatingsIT {

    private record Rating(String rules, long rating, long deviation, double volatility, int games) {}

    private record Standing(int rank, String player, String name, long rating, int games) {}

    private final PlayerSession ana = fundedPlayer();
    private final PlayerSession bo = fundedPlayer();

    @Test
    void theWinnerRisesAboveTheLoserOnTheLeaderboard() {
        beats(ana, bo, 1);
        beats(fundedPlayer(), fundedPlayer(), 1);

        assertThat(ratingsOf(ana))
                .extracting(Rating::rules, Rating::rating, Rating::deviation)
                .containsExactly(tuple("welschschach", 1662L, 290L));
        List<Standing> board = anyone().list("/v1/leaderboards/welschschach?limit=3", Standing.class);
        assertThat(board)
                .filteredOn(line -> Set.of(ana.id(), bo.id()).contains(line.player()))
                .extracting(Standing::player, Standing::name, Standing::rating, Standing::games)
                .containsExactly(tuple(ana.id(), "Player", 1662L, 1), tuple(bo.id(), "Player", 1338L, 1));
        assertThat(board)
                .allSatisfy(line -> assertThat(line.rank() - 1L)
                        .isEqualTo(board.stream()
                                .filter(other -> other.rating() > line.rating())
                                .count()));
        assertRefused(404, "not-found", anyone().send(ApiRequest.get("/v1/leaderboards/poker")));
    }

    @Test
    void aSuspendedPlayerIsOnNoLeaderboard() {
        beats(ana, bo, 1);
        People.suspend(ana, true);

        assertThat(operator().list("/v1/leaderboards/welschschach?limit=200", Standing.class))
                .extracting(Standing::player)
                .contains(bo.id())
                .doesNotContain(ana.id());
    }

    @Test
    void cancelledGamesPrivateGamesAndGamesWithBotsAreNotRated() {
        GameSession.seat(SampleTables.of("azar").autoRoll().invite(List.of(bo.id())), List.of(ana, bo))
                .awaitClosed();
        GameSession voided = GameSession.seat(SampleTables.chess(), List.of(ana, bo));
        operator().voidGame(voided.id(), "a test");
        voided.awaitClosed();
        operator().deposit(ana.id(), "MRV", 10);
        GameSession.seat(NewTable.of("azar", "MRV", 10).bots(1).autoRoll(), List.of(ana))
                .awaitClosed();

        beats(ana, bo, 1);

        assertThat(ratingsOf(ana))
                .extracting(Rating::rules, Rating::rating)
                .containsExactly(tuple("welschschach", 1662L));
    }

    @Test
    void aRecomputationMendsARating() {
        beats(ana, bo, 1);
        beats(bo, ana, 2);
        List<Rating> right = ratingsOf(ana);
        LobbyRows.execute("update ratings set rating = 3000 where player = ?", ana.id());
        assertThat(ratingsOf(ana)).isNotEqualTo(right);

        recompute();

        assertThat(ratingsOf(ana)).isEqualTo(right);
    }

    /** Plays their {@code nth} rated game, and waits until it counts. */
    private static void beats(PlayerSession winner, PlayerSession loser, int nth) {
        GameSession match = GameSession.seat(SampleTables.chess(), List.of(winner, loser));
        match.awaitTurn();
        loser.api().act(match.id(), "resign");
        eventually(() -> assertThat(ratingsOf(winner)).extracting(Rating::games).containsExactly(nth));
    }

    private static void recompute() {
        operator().send(ApiRequest.post("/v1/ratings/recomputation", "")).orThrow();
    }

    private static List<Rating> ratingsOf(PlayerSession player) {
        return operator().list("/v1/players/" + player.id() + "/ratings", Rating.class);
    }
}
