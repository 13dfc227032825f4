package alfonso.system;

import static alfonso.system.fixtures.Checks.eventually;
import static alfonso.system.fixtures.People.GBP;
import static alfonso.system.fixtures.People.auditor;
import static alfonso.system.fixtures.People.balanceOf;
import static alfonso.system.fixtures.People.fundedPlayers;
import static alfonso.system.fixtures.People.newPlayer;
import static alfonso.system.fixtures.People.operator;
import static org.assertj.core.api.Assertions.assertThat;

import alfonso.client.ApiRequest;
import alfonso.client.ApiResponse;
import alfonso.client.GameSession;
import alfonso.client.PlayerSession;
import alfonso.gamelog.referee.Status;
import alfonso.local.stack.Service;
import alfonso.system.fixtures.Checks;
import alfonso.system.fixtures.Cli;
import alfonso.system.fixtures.Restarts;
import alfonso.system.fixtures.SampleTables;
import alfonso.system.fixtures.SharedStack;
import alfonso.system.fixtures.SuperuserSql;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;

/** Late, since a lobby that is emptied forgets every player, and the terms. */
@Order(Integer.MAX_VALUE - 1)
class RebuildIT {
    private static final List<Service> REBUILT = List.of(Service.RULES, Service.LEDGER);

    private record Rated(String player, long rating, long deviation, int games) {}

    private final List<PlayerSession> players = fundedPlayers(7);
    private final PlayerSession saver = newPlayer();
    private final List<GameSession> matches = new ArrayList<>();
    private final Random choice = new Random(1);

    @Test
    void theRulesAndTheLedgerComeBackFromAnEarlierCopy() {
        GameSession closedSince = begin();
        GameSession running = begin();
        REBUILT.forEach(Restarts::backUp);
        closedSince.playOut(choice);
        running.play(2, choice);

        comeBackWhole(() -> REBUILT.forEach(Restarts::putBack));
    }

    @Test
    void theRulesAndTheLedgerComeBackFromNothing() {
        begin().playOut(choice);

        comeBackWhole(() -> REBUILT.forEach(Restarts::empty));
    }

    @Test
    void anEmptiedLobbyGetsItsRatingsBackAndAnEmptiedDiceServiceFinishesItsGames() {
        for (int game = 0; game < 3; game++) {
            GameSession match = GameSession.seat(SampleTables.chess(), players.subList(game, game + 2));
            match.awaitTurn();
            players.get(game).api().act(match.id(), "resign");
        }
        eventually(() -> assertThat(leaderboard()).extracting(Rated::games).containsExactlyInAnyOrder(1, 2, 2, 1));
        List<Rated> before = recomputedLeaderboard();
        PlayerSession rated = players.get(1);
        ApiRequest ratings = ApiRequest.get("/v1/players/" + rated.id() + "/ratings");
        String ratingsBefore = operator().send(ratings).orThrow().body();
        GameSession running = begin();

        List<Service> services = List.of(Service.LOBBY, Service.DICE);
        replaceDatabases(services, () -> services.forEach(Restarts::empty));
        SharedStack.widenTerms(operator());

        assertThat(leaderboard()).extracting(Rated::games).containsExactlyInAnyOrder(1, 2, 2, 1);
        assertThat(recomputedLeaderboard()).isEqualTo(before);
        operator().putPlayer(rated.id(), "Player");
        assertThat(operator().send(ratings).body()).isEqualTo(ratingsBefore);
        running.playOut(choice);
        assertThat(running.audit().describe()).isEqualTo("valid");
        assertNothingIsParked();
    }

    private void comeBackWhole(Runnable loss) {
        ApiRequest refused = transfer("withdrawals", 50);
        ApiResponse refusal = operator().send(refused);
        Checks.assertRefused(409, "insufficient-funds", refusal);
        ApiRequest deposit = transfer("deposits", 70);
        ApiResponse receipt = operator().send(deposit).orThrow();
        UUID openTable = players.get(0).api().open(SampleTables.chess()).id();
        begin();
        List<String> before = whatIsServed();
        List<JsonNode> journal = journal();

        replaceDatabases(REBUILT, loss);

        assertThat(whatIsServed()).isEqualTo(before);
        assertThat(journal().subList(0, journal.size())).isEqualTo(journal);
        assertThat(operator().send(deposit).body()).isEqualTo(receipt.body());
        assertThat(operator().send(refused).body()).isEqualTo(refusal.body());
        Checks.assertBalance(saver, 70, 0);

        players.get(0).api().cancel(openTable);
        begin();
        matches.forEach(match -> match.playOut(choice));
        eventually(
                () -> assertThat(players).allMatch(player -> balanceOf(player).held() == 0));
        assertNothingIsParked();
        Cli.reconcile().assertExit(0);
    }

    /** Returns once the services have also read again all that they had read before. */
    private static void replaceDatabases(List<Service> services, Runnable loss) {
        Map<Service, Long> read = new HashMap<>();
        for (Service service : services) {
            read.put(service, messagesRead(service));
            eventually(() -> assertThat(SuperuserSql.on(service).number("select count(*) from outbox"))
                    .isZero());
        }
        Restarts.restart(services, loss);
        read.forEach((service, count) ->
                eventually(() -> assertThat(messagesRead(service)).isGreaterThanOrEqualTo(count)));
    }

    private static long messagesRead(Service service) {
        return SuperuserSql.on(service)
                .number("select sum(next_offset) from inbox_positions where topic <> 'game-commands'");
    }

    private static void assertNothingIsParked() {
        for (Service service : Service.inner()) {
            assertThat(SuperuserSql.on(service).number("select count(*) from parked_messages"))
                    .as(
                            "%s",
                            auditor()
                                    .send(ApiRequest.get("/v1/services/" + service.id() + "/parked"))
                                    .body())
                    .isZero();
        }
    }

    /** A game with seeds, a few turns in. */
    private GameSession begin() {
        GameSession match = GameSession.seatWithSeeds(
                        SampleTables.of("astronomical-tables").options(Map.of("rounds", 1)), players)
                .revealSeeds();
        assertThat(match.play(3, choice).status()).isEqualTo(Status.RUNNING);
        matches.add(match);
        return match;
    }

    private List<Rated> leaderboard() {
        return auditor().list("/v1/leaderboards/welschschach?limit=200", Rated.class).stream()
                .filter(line -> players.stream().anyMatch(player -> player.id().equals(line.player())))
                .toList();
    }

    /** Games that end close together can be rated in either order, until a recomputation. */
    private List<Rated> recomputedLeaderboard() {
        operator().send(ApiRequest.post("/v1/ratings/recomputation", Map.of())).orThrow();
        return leaderboard();
    }

    private ApiRequest transfer(String kind, long amount) {
        return ApiRequest.post("/v1/players/" + saver.id() + "/" + kind, Map.of("currency", GBP, "amount", amount));
    }

    private List<String> whatIsServed() {
        Stream<String> games = matches.stream()
                .map(match -> "/v1/games/" + match.id())
                .flatMap(game -> Stream.of(game, game + "/log"));
        Stream<String> people = Stream.concat(players.stream(), Stream.of(saver))
                .map(PlayerSession::id)
                .flatMap(id -> Stream.of(
                        "/v1/games?player=" + id, "/v1/players/" + id + "/balances", "/v1/players/" + id + "/entries"));
        return Stream.concat(games, people)
                .map(path -> auditor().send(ApiRequest.get(path)).orThrow().body())
                // A restart gives every running clock time back.
                .map(body -> body.replaceFirst("\"deadline\":\"[^\"]*", ""))
                .toList();
    }

    private static List<JsonNode> journal() {
        return auditor().list("/v1/ledger/journal?limit=200", JsonNode.class);
    }
}
