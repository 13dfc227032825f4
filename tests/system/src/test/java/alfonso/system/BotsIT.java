package alfonso.system;

import static alfonso.system.fixtures.Checks.assertRefused;
import static alfonso.system.fixtures.People.FUNDS;
import static alfonso.system.fixtures.People.USD;
import static alfonso.system.fixtures.People.fundedPlayer;
import static alfonso.system.fixtures.People.fundedPlayers;
import static alfonso.system.fixtures.People.operator;
import static org.assertj.core.api.Assertions.assertThat;

import alfonso.client.GameSession;
import alfonso.client.NewTable;
import alfonso.client.PlayerSession;
import alfonso.gamelog.event.Actor;
import alfonso.gamelog.event.GameSettled;
import alfonso.gamelog.event.PlayerActed;
import alfonso.gamelog.referee.GameDocument;
import alfonso.system.fixtures.Checks;
import alfonso.system.fixtures.People;
import alfonso.system.fixtures.SampleTables;
import alfonso.system.fixtures.SharedStack;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

class BotsIT {

    @Test
    void botsFillATableAndPlayTheirOwnTurns() {
        NewTable table = NewTable.of("escaques", "MRV", 10)
                .bots(6)
                .options(Map.of("rounds", 2))
                .turnSeconds(600);
        GameSession match = GameSession.seat(table, List.of(fundedPlayer("MRV", FUNDS)));

        GameDocument game = match.playOut(new Random(1));

        Checks.assertSettled(match);
        assertThat(game.seats())
                .filteredOn(seat -> Boolean.TRUE.equals(seat.bot()))
                .hasSize(6);
        assertThat(Checks.logged(match, PlayerActed.class))
                .isNotEmpty()
                .allSatisfy(acted -> assertThat(acted.by())
                        .isEqualTo(match.at(game, acted.seat()).isPresent() ? Actor.PLAYER : Actor.BOT));
    }

    @Test
    void aBotAnswersAMoveAndWinsForTheHouse() {
        operator().fundHouse(USD, 1_000);
        long house = People.books(USD).house();
        PlayerSession ana = fundedPlayer(USD, FUNDS);
        GameSession match =
                GameSession.seat(SampleTables.chess().with("currency", USD).bots(1), List.of(ana));
        match.play(2, new Random(1));

        ana.api().act(match.id(), "resign");

        Checks.assertSettled(match);
        assertThat(Checks.logged(match, PlayerActed.class))
                .extracting(PlayerActed::by)
                .contains(Actor.BOT);
        assertThat(People.books(USD).house())
                .isEqualTo(house
                        + Checks.logged(match, GameSettled.class).get(0).paid().stream()
                                .mapToLong(Long::longValue)
                                .sum()
                        - SampleTables.STAKE);
    }

    @Test
    void botsPlayForRealMoneyOnlyWhereAndAsHighAsTheOperatorAllows() {
        NewTable tooHigh = NewTable.of("azar", USD, SharedStack.LARGEST_USD_STAKE_OF_BOTS + 1)
                .bots(1);

        assertRefused(
                400,
                "invalid-request",
                () -> fundedPlayer().api().open(SampleTables.of("azar").bots(1)));
        assertRefused(
                400, "invalid-request", () -> fundedPlayer(USD, FUNDS).api().open(tooHigh));
    }

    @Test
    void withAutoRollAGameOfChancePlaysItself() {
        GameSession match = GameSession.seat(SampleTables.of("azar").autoRoll(), fundedPlayers(2));

        Checks.assertSettled(match);

        assertThat(Checks.logged(match, PlayerActed.class))
                .extracting(PlayerActed::by)
                .containsOnly(Actor.AUTO);
    }
}
