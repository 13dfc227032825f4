package alfonso.system;

import static alfonso.client.Summaries.sumOf;
import static alfonso.system.fixtures.People.FUNDS;
import static alfonso.system.fixtures.People.USD;
import static alfonso.system.fixtures.People.anyone;
import static alfonso.system.fixtures.People.balanceOf;
import static alfonso.system.fixtures.People.fundedPlayers;
import static org.assertj.core.api.Assertions.assertThat;

import alfonso.client.Bodies;
import alfonso.client.GameSession;
import alfonso.client.NewTable;
import alfonso.client.PlayerSession;
import alfonso.gamelog.audit.Verdict;
import alfonso.gamelog.event.GameSettled;
import alfonso.gamelog.event.SeedRevealed;
import alfonso.gamelog.referee.GameDocument;
import alfonso.games.Rules;
import alfonso.games.Setup;
import alfonso.games.catalogue.Catalogue;
import alfonso.local.Demo;
import alfonso.system.fixtures.Checks;
import alfonso.system.fixtures.People;
import alfonso.system.fixtures.SampleTables;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class WholeGamesIT {

    /** Enough actions to be past every opening. A game that can be resigned is, after that many. */
    private static final int SHORT_GAME = 20;

    @Test
    void escaquesWithSevenSeedsIsSettledWithRakeAndAudited() {
        long rakeBefore = People.books(USD).rake();
        List<PlayerSession> players =
                Stream.generate(() -> People.fundedPlayer(USD, FUNDS)).limit(7).toList();
        NewTable table = SampleTables.of("escaques").with("currency", USD).options(Map.of("rounds", 30));
        GameSession match = GameSession.seatWithSeeds(table, players).revealSeeds();

        match.playOut(new Random(1));

        GameDocument game = Checks.assertSettled(match);
        long rake = Checks.logged(match, GameSettled.class).get(0).rake();
        assertThat(Checks.logged(match, SeedRevealed.class)).hasSize(7);
        assertThat(game.result().reason()).isIn("last-standing", "round-limit");
        assertThat(rake).isPositive();
        assertThat(People.books(USD).rake()).isEqualTo(rakeBefore + rake);
        assertThat(players.stream()
                        .mapToLong(player -> balanceOf(player, USD).available())
                        .sum())
                .isEqualTo(7 * FUNDS - rake);
        assertThat(players)
                .allSatisfy(player -> assertThat(player.api().entries(player.id()))
                        .extracting(Bodies.StatementLine::game)
                        .contains(match.id()));
        assertThat(sumOf(People.books(USD))).isZero();
    }

    @ParameterizedTest
    @MethodSource
    void everyGameIsPlayedToSettlementAndAudited(String rules, Map<String, Object> options) {
        int seats = Catalogue.find(rules).orElseThrow().seats().usual();
        List<PlayerSession> players = fundedPlayers(seats);
        // Drawing every virtue takes hundreds of throws, which go quicker without a call for each.
        NewTable table = SampleTables.of(rules).options(options).with("autoRoll", rules.equals("ludus-regularis"));
        GameSession match = GameSession.seatWithSeeds(table, players).revealSeeds();
        var choice = new Random(1);

        GameDocument game = match.play(SHORT_GAME, choice);
        if (game.result() == null && Set.of("grant-acedrex", "welschschach").contains(rules)) {
            players.get(0).api().act(match.id(), "resign");
        }
        match.playOut(choice);

        assertThat(Checks.assertSettled(match).result().winners()).isNotEmpty();
        assertThat(game.options().values()).containsAllEntriesOf(options);
    }

    static Stream<Arguments> everyGameIsPlayedToSettlementAndAudited() {
        Map<String, Map<String, Object>> variants = Map.of(
                "escaques",
                Map.of("rounds", 2),
                "astronomical-tables",
                Map.of("rounds", 2),
                "grant-acedrex",
                Map.of("reading", "cazaux", "dice", true),
                "azar",
                Map.of("sides", 8),
                "book-of-dice",
                Map.of("game", "riffa"),
                "ludus-regularis",
                Map.of("draw", "rapid"));
        return Catalogue.all().stream().map(Rules::id).map(id -> Arguments.of(id, variants.getOrDefault(id, Map.of())));
    }

    @Test
    void theDemoTellsItsGameAndSavesALogThatAudits(@TempDir Path folder) throws IOException {
        var told = new StringWriter();
        Setup setup =
                Setup.of(Catalogue.find("azar").orElseThrow(), 2, Map.of()).orElseThrow();

        Verdict verdict = new Demo(anyone(), new PrintWriter(told)).run(setup, folder);

        assertThat(verdict.describe()).isEqualTo("valid");
        assertThat(told.toString()).contains("Violante", "+10", "-10", "game.jsonl --keys");
    }
}
