package alfonso.system;

import static alfonso.client.Summaries.gamesOf;
import static alfonso.system.fixtures.Checks.assertBalance;
import static alfonso.system.fixtures.Checks.assertRefused;
import static alfonso.system.fixtures.Checks.eventually;
import static alfonso.system.fixtures.People.EUR;
import static alfonso.system.fixtures.People.FUNDS;
import static alfonso.system.fixtures.People.GBP;
import static alfonso.system.fixtures.People.anyone;
import static alfonso.system.fixtures.People.fundedPlayer;
import static alfonso.system.fixtures.People.newPlayer;
import static alfonso.system.fixtures.People.operator;
import static alfonso.system.fixtures.SampleTournaments.FEE;
import static alfonso.system.fixtures.SampleTournaments.await;
import static alfonso.system.fixtures.SampleTournaments.enter;
import static alfonso.system.fixtures.SampleTournaments.open;
import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import alfonso.client.Api;
import alfonso.client.ApiRequest;
import alfonso.client.ApiResponse;
import alfonso.client.Bodies;
import alfonso.client.Bodies.Tournament;
import alfonso.client.GameSession;
import alfonso.client.PlayerSession;
import alfonso.gamelog.crypto.Hash;
import alfonso.gamelog.crypto.Seed;
import alfonso.gamelog.referee.GameDocument;
import alfonso.messages.json.Json;
import alfonso.messages.money.Transfer;
import alfonso.system.fixtures.AtOnce;
import alfonso.system.fixtures.Cli;
import alfonso.system.fixtures.People;
import alfonso.system.fixtures.SampleTournaments;
import alfonso.system.fixtures.SharedStack;
import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.JsonNode;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TournamentsIT {

    private static final Map<String, Object> CHESS = Map.of("rules", "welschschach");

    @Test
    void aKnockoutOfFiveFinishesThoughOneNeverMoves() {
        List<PlayerSession> players = People.fundedPlayers(5);
        UUID id = open(5, Map.of("rules", "welschschach", "turnSeconds", 3, "prizes", List.of(5000, 3000, 2000)));

        Tournament end = playOut(id, players);

        assertThat(end.standings()).extracting(Bodies.TournamentStanding::place).containsExactly(1, 2, 3, 3, 5);
        assertThat(end.standings())
                .extracting(Bodies.TournamentStanding::prize)
                .containsExactly(2440L, 1464L, 488L, 488L, null);
        assertThat(end.standings().get(0).player()).isNotEqualTo(players.get(0).id());
        assertPaidOnce(end, players);
        assertThat(operator()
                        .list(
                                "/v1/reports/pairs?player="
                                        + end.standings().get(4).player(),
                                Bodies.Pair.class))
                .extracting(Bodies.Pair::to, Bodies.Pair::amount)
                .containsExactly(
                        tuple(end.standings().get(0).player(), 757L),
                        tuple(end.standings().get(1).player(), 243L));
        Cli.reconcile().assertExit(0);
    }

    @Test
    void soDoesASwissOfSeven() {
        List<PlayerSession> players = People.fundedPlayers(7);
        UUID id = open(7, Map.of("format", "swiss", "turnSeconds", 1, "autoRoll", false, "rules", "book-of-dice"));

        Tournament end = playOut(id, players);

        assertThat(end.rounds())
                .hasSize(3)
                .flatMap(Bodies.TournamentRound::pairings)
                .hasSize(12)
                .map(pairing -> Set.copyOf(pairing.players()))
                .doesNotHaveDuplicates();
        assertPaidOnce(end, players);
    }

    @Test
    void oneThatIsCancelledHalfwayRefundsEveryFee() {
        List<PlayerSession> players = People.fundedPlayers(4);
        UUID id = filled(CHESS, players);
        resignAll(gamesOf(await(id, now -> gamesOf(now).size() == 2)), players);
        UUID decider = gamesOf(await(id, now -> gamesOf(now).size() == 3)).get(2);
        JsonNode hold = operator()
                .list("/v1/holds?player=" + players.get(0).id(), JsonNode.class)
                .get(0);
        assertThat(hold.get("tournament").asText()).isEqualTo(id.toString());
        assertRefused(
                409,
                "hold-in-play",
                operator()
                        .send(ApiRequest.post(
                                "/v1/holds/" + hold.get("id").asText() + "/release", Map.of("note", "A test"))));
        assertRefused(409, "tournament-not-open", leave(players.get(0), id));

        operator().send(ApiRequest.delete("/v1/tournaments/" + id)).orThrow();
        resignAll(List.of(decider), players);

        GameSession.resume(decider, players).awaitClosed();
        eventually(() -> players.forEach(player -> assertBalance(player, FUNDS, 0)));
        assertThat(anyone().tournament(id).status()).isEqualTo("cancelled");
    }

    @Test
    void anEntrantAddsSeedsToTheDrawAndToEachGame() {
        PlayerSession ana = fundedPlayer();
        PlayerSession bo = fundedPlayer();
        List<Seed> seeds = Stream.generate(Seed::random).limit(3).toList();
        UUID id = open(2, Map.of("format", "swiss", "rounds", 2));
        enter(
                        ana,
                        id,
                        Map.of(
                                "drawCommitment",
                                seeds.get(0).commitment(),
                                "commitment",
                                seeds.get(1).commitment()))
                .orThrow();
        enter(bo, id).orThrow();
        Bodies.Draw promised = await(id, now -> now.draw().deadline() != null).draw();

        ana.api()
                .send(ApiRequest.post("/v1/tournaments/" + id + "/seeds", Map.of("seed", seeds.get(0))))
                .orThrow();
        ana.api()
                .send(ApiRequest.put(
                        "/v1/tournaments/" + id + "/commitment",
                        Map.of("commitment", seeds.get(2).commitment())))
                .orThrow();
        for (int round = 1; round <= 2; round++) {
            int games = round;
            UUID game = gamesOf(await(id, now -> gamesOf(now).size() == games)).get(round - 1);
            GameSession.resume(game, List.of(ana))
                    .await(now -> !now.awaitingSeeds().isEmpty());
            ana.api().reveal(game, seeds.get(round));
        }

        Tournament end = await(id, "finished");
        assertThat(promised.serverSeed()).isNull();
        assertThat(Hash.of(end.draw().serverSeed()).hex()).isEqualTo(promised.commitment());
        Hash mix = Hash.of(
                ana.id().compareTo(bo.id()) < 0
                        ? seeds.get(0).hex() + ","
                        : "," + seeds.get(0).hex());
        assertThat(end.standings().stream().sorted(Comparator.comparing(Bodies.TournamentStanding::seeding)))
                .map(line -> Hash.of(end.draw().serverSeed() + ":" + mix + ":" + line.player())
                        .hex())
                .isSorted();
    }

    @Test
    void ofThoseWhoRaceForItsPlacesOnlyTheEntrantsPay() {
        List<PlayerSession> players = People.fundedPlayers(6);
        UUID id = open(3, CHESS);

        List<ApiResponse> answers = AtOnce.race(players, player -> enter(player, id));

        assertThat(answers).filteredOn(ApiResponse::succeeded).hasSize(3);
        for (int at = 0; at < players.size(); at++) {
            PlayerSession player = players.get(at);
            long held = answers.get(at).succeeded() ? FEE : 0;
            eventually(() -> assertBalance(player, FUNDS - held, held));
        }
    }

    @Test
    void atItsTimeItStartsWithTwoAndIsCancelledWithOne() {
        List<PlayerSession> players = People.fundedPlayers(3);
        Map<String, Object> soon =
                Map.of("startsAt", Instant.now().plusSeconds(5), "prizes", List.of(6000, 2000, 2000), "rakeBps", 0);
        UUID played = open(8, soon);
        UUID lonely = open(8, soon);
        AtOnce.race(
                players,
                player -> enter(player, player == players.get(2) ? lonely : played)
                        .orThrow());

        assertThat(await(played, "finished").standings())
                .extracting(Bodies.TournamentStanding::prize)
                .containsExactly(1502L, 500L);
        await(lonely, "cancelled");
        eventually(() -> assertBalance(players.get(2), FUNDS, 0));
    }

    @Test
    void aFeeIsAHoldLikeAnyOther() {
        UUID id = open(8, Map.of());
        List<PlayerSession> players = People.fundedPlayers(4);
        players.forEach(player -> enter(player, id).orThrow());
        assertRefused(409, "already-entered", enter(players.get(0), id));
        assertBalance(players.get(0), FUNDS - FEE, FEE);

        leave(players.get(0), id).orThrow();
        People.suspend(players.get(1), true);
        operator()
                .send(ApiRequest.post("/v1/players/" + players.get(2).id() + "/exclusions", Map.of()))
                .orThrow();
        String hold = operator()
                .list("/v1/holds?player=" + players.get(3).id(), JsonNode.class)
                .get(0)
                .get("id")
                .asText();
        operator()
                .send(ApiRequest.post("/v1/holds/" + hold + "/release", Map.of("note", "A test")))
                .orThrow();

        await(id, now -> now.standings().isEmpty());
        eventually(() -> players.forEach(player ->
                assertThat(operator().balances(player.id())).containsExactly(new Bodies.Balance(GBP, FUNDS, 0))));
        assertRefused(403, "excluded", enter(players.get(2), id));
        assertRefused(409, "insufficient-funds", enter(newPlayer(), id));
        operator()
                .send(ApiRequest.put(
                        "/v1/players/" + players.get(0).id() + "/limits/GBP", Map.of("loss", Map.of("day", FEE - 1))))
                .orThrow();
        assertRefused(409, "limit-reached", enter(players.get(0), id));
    }

    @Test
    void inEurosOnlyItsEntrantsSeeItOnceItHasStarted() {
        List<PlayerSession> players =
                Stream.generate(() -> fundedPlayer(EUR, FUNDS)).limit(3).toList();
        Api registered = newPlayer().api();
        UUID id = open(3, Map.of("rules", "welschschach", "currency", EUR));
        assertThat(registered.tournament(id).status()).isEqualTo("open");
        assertRefused(404, "not-found", () -> People.guest().api().tournament(id));
        players.forEach(player -> enter(player, id).orThrow());

        UUID game = gamesOf(await(id, now -> !gamesOf(now).isEmpty())).get(0);

        for (Api outsider : List.of(anyone(), registered)) {
            assertRefused(404, "not-found", () -> outsider.tournament(id));
            assertRefused(404, "not-found", () -> outsider.log(game));
            assertThat(idsIn(outsider, "/v1/tournaments")).doesNotContain(id.toString());
            assertThat(idsIn(outsider, "/v1/games")).doesNotContain(game.toString());
        }
        for (PlayerSession entrant : players) {
            assertThat(entrant.api().game(game).tournament()).isEqualTo(id);
            assertThat(idsIn(entrant.api(), "/v1/tournaments")).contains(id.toString());
            assertThat(idsIn(entrant.api(), "/v1/games")).contains(game.toString());
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        {"prizes": [6000, 3000]}                 | prizes must add up to 10000 basis points, not 9000
        {"prizes": []}                           | prizes must add up to 10000 basis points, not 0
        {"prizes": [4000, 3000, 3000]}           | prizes has 3 places, which is more than the size of 2
        {"prizes": [11000, -1000]}               | each of prizes must be a whole number of basis points
        {"prizes": [3000, 7000]}                 | prizes must not rise
        {"prizes": ["7000", "3000"]}             | prizes must be a list of whole numbers
        {"rules": "escaques"}                    | rules must be a game for two, and escaques seats 7
        {"startsAt": "2020-01-01T00:00:00+01:00"} | startsAt is in the past
        {"startsAt": "2999-01-01T00:00:00Z"}     | startsAt must be within 366 days
        {"format": "league"}                     | format must be one of knockout, swiss
        {"rounds": 3}                            | rounds is for a Swiss
        {"size": 257}                            | size must be
        {"currency": "chips"}                    | is unknown
        """)
    void badInputIsNamed(String change, String detail) {
        Map<String, Object> changes =
                Json.MAPPER.convertValue(Json.read(change, JsonNode.class), new TypeReference<>() {});
        assertThat(assertRefused(400, "invalid-request", SampleTournaments.ask(2, changes))
                        .detail())
                .contains(detail);
    }

    /** The first player never moves. At chess the others make one move each, and then resign. */
    private static Tournament playOut(UUID id, List<PlayerSession> players) {
        players.forEach(player -> enter(player, id).orThrow());
        Set<String> moved = new HashSet<>();
        return await(id, now -> {
            for (PlayerSession player : players.subList(1, players.size())) {
                for (String game : idsIn(player.api(), "/v1/games?turn=true&player=" + player.id())) {
                    GameDocument document = player.api().game(UUID.fromString(game));
                    if (document.turn() != null) {
                        boolean goesOn = moved.add(game + player.id())
                                || !document.rules().equals("welschschach");
                        String action = goesOn ? document.turn().actions().get(0) : "resign";
                        // The clock may come first.
                        player.api()
                                .send(ApiRequest.post(
                                        "/v1/games/" + game + "/actions",
                                        Map.of("action", action, "seq", document.seq())));
                    }
                }
            }
            return now.status().equals("finished");
        });
    }

    private static void assertPaidOnce(Tournament end, List<PlayerSession> players) {
        long fees = FEE * players.size();
        long rake = fees * SharedStack.RAKE_BPS / 10_000;
        Map<String, Long> prizes = end.standings().stream()
                .collect(Collectors.toMap(
                        Bodies.TournamentStanding::player, line -> requireNonNullElse(line.prize(), 0L)));
        assertThat(prizes.values().stream().mapToLong(Long::longValue).sum()).isEqualTo(fees - rake);
        for (PlayerSession player : players) {
            assertThat(player.api().balances(player.id()))
                    .containsExactly(new Bodies.Balance(GBP, FUNDS - FEE + prizes.get(player.id()), 0));
            assertThat(player.api().entries(player.id()))
                    .extracting(Bodies.StatementLine::kind)
                    .containsExactly("prizes", "hold", "deposit");
        }
        UUID transfer = players.get(0).api().entries(players.get(0).id()).get(0).transfer();
        assertThat(operator().list("/v1/ledger/journal?transfer=" + transfer, Transfer.class))
                .singleElement()
                .satisfies(paid ->
                        assertThat(paid.entries()).contains(new Transfer.Entry(Transfer.Account.RAKE, null, rake)));
        for (UUID game : gamesOf(end)) {
            GameSession match = GameSession.resume(game, players);
            assertThat(match.awaitClosed().currency()).isEqualTo("chips");
            assertThat(match.audit().describe()).isEqualTo("valid");
        }
        assertThat(idsIn(anyone(), "/v1/games")).contains(gamesOf(end).get(0).toString());
        assertThat(operator().trialBalance())
                .extracting(Bodies.TrialBalance::currency)
                .doesNotContain("chips");
        eventually(() -> assertThat(operator()
                        .send(ApiRequest.get("/v1/events?order=newest&limit=200"))
                        .asPageOf(JsonNode.class)
                        .items())
                .filteredOn(event -> event.get("type").asText().equals("tournament.finished"))
                .map(event -> event.at("/data/tournament").asText())
                .containsOnlyOnce(end.id().toString()));
        assertThat(operator()
                        .send(ApiRequest.get("/v1/reports/revenue"))
                        .orThrow()
                        .body())
                .doesNotContain("chips");
    }

    private static UUID filled(Map<String, Object> changes, List<PlayerSession> players) {
        UUID id = open(players.size(), changes);
        players.forEach(player -> enter(player, id).orThrow());
        return id;
    }

    private static void resignAll(List<UUID> games, List<PlayerSession> players) {
        for (UUID id : games) {
            GameSession match = GameSession.resume(id, players);
            match.at(match.awaitTurn(), 0).orElseThrow().api().act(id, "resign");
        }
    }

    private static ApiResponse leave(PlayerSession player, UUID id) {
        return player.api().send(ApiRequest.delete("/v1/tournaments/" + id + "/entries/" + player.id()));
    }

    private static List<String> idsIn(Api caller, String list) {
        return caller.send(ApiRequest.get(list)).as(JsonNode.class).findValuesAsText("id");
    }
}
