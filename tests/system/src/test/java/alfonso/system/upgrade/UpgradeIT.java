package alfonso.system.upgrade;

import static alfonso.system.fixtures.Checks.assertRefused;
import static alfonso.system.fixtures.Checks.eventually;
import static alfonso.system.upgrade.Callers.AUDITOR;
import static alfonso.system.upgrade.Callers.OPERATOR;
import static org.assertj.core.api.Assertions.assertThat;

import alfonso.client.Api;
import alfonso.client.ApiRequest;
import alfonso.client.Bodies;
import alfonso.client.GameSession;
import alfonso.client.NewTable;
import alfonso.client.Transport;
import alfonso.gamelog.audit.Audit;
import alfonso.gamelog.crypto.Seed;
import alfonso.gamelog.event.DiceRolled;
import alfonso.gamelog.event.Event;
import alfonso.gamelog.event.GameCreated;
import alfonso.gamelog.io.LogSource;
import alfonso.gamelog.referee.GameDocument;
import alfonso.local.stack.Service;
import alfonso.local.stack.Stack;
import alfonso.system.fixtures.Cli;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.params.AfterParameterizedClassInvocation;
import org.junit.jupiter.params.BeforeParameterizedClassInvocation;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Today's build opens what each release wrote. A start takes half a minute, so a fixture's tests share one stack, and
 * those that only read go before those that play on. Any of them can run alone.
 */
@ParameterizedClass(name = "release {0}")
@MethodSource("alfonso.system.upgrade.Fixture#all")
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class UpgradeIT {
    private static final int BEFORE_PLAY = 1;
    private static final int AFTER_PLAY = Integer.MAX_VALUE;
    private static final List<StoredGame> EUR_GAMES =
            List.of(StoredGame.CLOSED_EUR, StoredGame.VOIDED_EUR, StoredGame.RUNNING_CHESS_EUR);

    record Listed(UUID id) {}

    record Named(String player, String name) {}

    record Ticket(String status, UUID game) {}

    private static Manifest manifest;
    private static UpgradedStack upgraded;
    private static Callers callers;

    @Parameter
    Fixture fixture;

    private final Random choice = new Random(1);

    @BeforeParameterizedClassInvocation
    static void start(Fixture fixture) throws IOException {
        manifest = JsonFiles.read(fixture.manifest(), Manifest.class);
        upgraded = UpgradedStack.start(fixture, manifest);
        Stack stack = upgraded.stack();
        callers = new Callers(new Api(new Transport(stack.addresses().gateways())), stack.secrets(), manifest.tokens());
    }

    @AfterParameterizedClassInvocation
    static void stop() {
        if (upgraded != null) {
            upgraded.stack().close();
            upgraded = null;
        }
    }

    /** A service mends its database from its own topic as it starts, which would hide rows that a migration lost. */
    @Test
    @Order(BEFORE_PLAY)
    void noDatabaseHadToBeRestored() {
        for (Service service : Service.inner()) {
            assertThat(upgraded.stack().process(service.id() + "-1").logFile())
                    .content()
                    .doesNotContainPattern("Restored \\d+ messages");
        }
    }

    @Test
    @Order(BEFORE_PLAY)
    void thePublicKeysAreTheSame() throws IOException {
        assertThat(callers.anyone().keys()).isEqualTo(fixture.savedKeys());
    }

    @Test
    @Order(BEFORE_PLAY)
    void everyLogIsTheSameByteForByte() throws IOException {
        for (StoredGame game : StoredGame.values()) {
            String stored = Files.readString(fixture.log(game));
            String served = callers.as(AUDITOR).log(idOf(game));
            if (game == StoredGame.THROW_IN_FLIGHT) {
                assertThat(served).as("%s", game).startsWith(stored);
            } else {
                assertThat(served).as("%s", game).isEqualTo(stored);
            }
        }
    }

    @Test
    @Order(BEFORE_PLAY)
    void theClosedLogsAuditAsValid() throws IOException {
        assertValid(idOf(StoredGame.CLOSED_EUR));
        assertValid(idOf(StoredGame.CLOSED_MRV));
        assertValid(idOf(StoredGame.CLOSED_PRIVATE));
        assertValid(idOf(StoredGame.VOIDED_EUR));
    }

    @Test
    @Order(BEFORE_PLAY)
    void playersBooksTablesTicketsAndGamesReadAsTheyDid() throws IOException {
        Set<String> putOff = Set.of(
                manifest.pending().table().toString(),
                manifest.pending().ticket().toString());

        assertAnsweredAgain(JsonFiles.readLines(fixture.reads(), Exchange.class).stream()
                .map(read -> read.withExpiriesPutOff(putOff, upgraded.age()))
                .toList());
    }

    @Test
    @Order(BEFORE_PLAY)
    void repeatedKeysGetTheirFirstAnswersAndMoveNothing() throws IOException {
        List<JsonNode> journal = callers.journal();

        assertAnsweredAgain(JsonFiles.readLines(fixture.writes(), Exchange.class));

        assertThat(callers.journal()).isEqualTo(journal);
    }

    @Test
    @Order(BEFORE_PLAY)
    void storedGamesForMoneyAreOnlyForTheirPlayersAndTheAuditor() {
        List<Api> outsiders = List.of(callers.anyone(), callers.as(FixturePlayers.BYSTANDER));
        List<String> insiders = Stream.concat(FixturePlayers.EUR_ONLY.stream(), Stream.of(AUDITOR))
                .toList();

        for (ApiRequest read : EUR_GAMES.stream().flatMap(UpgradeIT::readsOf).toList()) {
            outsiders.forEach(outsider -> assertRefused(404, "not-found", outsider.send(read)));
            insiders.forEach(insider -> callers.as(insider).send(read).orThrow());
        }
        for (Api outsider : outsiders) {
            readsOf(StoredGame.CLOSED_MRV).forEach(read -> outsider.send(read).orThrow());
            assertThat(outsider.list("/v1/games", Listed.class))
                    .extracting(Listed::id)
                    .contains(idOf(StoredGame.CLOSED_MRV))
                    .doesNotContainAnyElementsOf(
                            EUR_GAMES.stream().map(UpgradeIT::idOf).toList());
        }
    }

    @Test
    @Order(BEFORE_PLAY)
    void aStrangerGetsOnlyTheNamesOfThoseWhoPlayedInPublic() {
        String path = "/v1/names?players=" + String.join(",", FixturePlayers.ALL);

        assertThat(callers.as(FixturePlayers.BYSTANDER).list(path, Named.class))
                .extracting(Named::player)
                .containsExactlyInAnyOrderElementsOf(FixturePlayers.ALL);
        assertThat(callers.anyone().list(path, Named.class))
                .extracting(Named::player)
                .containsAll(FixturePlayers.PUBLIC)
                .doesNotContainAnyElementsOf(FixturePlayers.EUR_ONLY)
                .doesNotContainAnyElementsOf(FixturePlayers.PRIVATE_ONLY);
    }

    /** The other players' ratings are among the stored reads, and must be unchanged. */
    @Test
    @Order(BEFORE_PLAY)
    void aStoredPrivateGameIsNotRated() {
        assertThat(FixturePlayers.PRIVATE_ONLY)
                .allSatisfy(player -> assertThat(callers.ratingsOf(player)).isEmpty());
        assertThat(FixturePlayers.EUR_ONLY)
                .allSatisfy(player -> assertThat(callers.ratingsOf(player)).hasSize(1));
        assertThat(FixturePlayers.PUBLIC)
                .allSatisfy(player -> assertThat(callers.ratingsOf(player)).hasSize(1));
    }

    /** The release's lobby published nothing. */
    @Test
    @Order(BEFORE_PLAY + 1)
    void theLobbyAndTheBooksAreRebuiltFromTheTopicsAndAgainOnceThoseAreRefilled() throws IOException {
        upgraded.empty(Service.LOBBY, Service.LEDGER);
        playersBooksTablesTicketsAndGamesReadAsTheyDid();
        upgraded.loseKafka(callers.as(OPERATOR));
        upgraded.empty(Service.LOBBY, Service.LEDGER);
        playersBooksTablesTicketsAndGamesReadAsTheyDid();
        repeatedKeysGetTheirFirstAnswersAndMoveNothing();
    }

    @Test
    void theFeedBeginsWithTheStoredHistory() {
        eventually(() -> assertThat(callers.as(OPERATOR)
                        .list("/v1/events?limit=200", JsonNode.class)
                        .toString())
                .contains(manifest.games().values().stream().map(UUID::toString).toList())
                .contains("game.settled", "\"deposit\""));
    }

    @Test
    void aStoredKeyAnswersWithOrWithoutQuotes() throws IOException {
        List<JsonNode> journal = callers.journal();

        assertAnsweredAgain(List.of(
                fixture.repeated(Scenario.BARE_KEY, "k1"),
                fixture.repeated(Scenario.BARE_KEY, "\"k1\""),
                fixture.repeated(Scenario.QUOTED_KEY, "\"k2\""),
                fixture.repeated(Scenario.QUOTED_KEY, "k2")));

        assertThat(callers.journal()).isEqualTo(journal);
    }

    @Test
    void aTokenOfTheReleaseCanBeRevoked() {
        ApiRequest me = ApiRequest.get("/v1/me");
        callers.as(FixturePlayers.REVOCABLE).send(me).orThrow();

        callers.as(OPERATOR)
                .send(ApiRequest.delete("/v1/players/" + FixturePlayers.REVOCABLE + "/tokens"))
                .orThrow();

        eventually(() -> assertRefused(
                401, "unauthenticated", callers.as(FixturePlayers.REVOCABLE).send(me)));
        callers.as(FixturePlayers.BYSTANDER).send(me).orThrow();
    }

    @Test
    void theSuspendedPlayerStillCannotSit() {
        NewTable table = NewTable.of("azar", "EUR", 100).turnSeconds(60);

        assertRefused(
                403, "suspended", () -> callers.as(FixturePlayers.SUSPENDED).open(table));
    }

    @Test
    void theRunningChessGameIsFinishedUnderItsOwnRules() throws IOException {
        GameSession match =
                GameSession.resume(idOf(StoredGame.RUNNING_CHESS_EUR), callers.contestants(FixturePlayers.EUR_ONLY));

        playAndResign(match);

        assertFinishedFromStoredLog(StoredGame.RUNNING_CHESS_EUR);
    }

    @Test
    void theRunningDiceGameIsFinished() throws IOException {
        publicMatch(idOf(StoredGame.RUNNING_DICE)).playOut(choice);

        assertFinishedFromStoredLog(StoredGame.RUNNING_DICE);
    }

    @Test
    void theThrowInFlightIsAnsweredOnce() throws IOException {
        int storedEvents =
                Files.readAllLines(fixture.log(StoredGame.THROW_IN_FLIGHT)).size();

        List<Event> answer =
                callers.send(manifest.pending().roll()).as(Bodies.Played.class).events();

        assertThat(answer)
                .filteredOn(event -> event.data() instanceof DiceRolled)
                .first()
                .returns(storedEvents + 1L, Event::seq);
        publicMatch(idOf(StoredGame.THROW_IN_FLIGHT)).playOut(choice);
        assertFinishedFromStoredLog(StoredGame.THROW_IN_FLIGHT);
    }

    @Test
    void theAwaitedSeedIsTaken() throws IOException {
        UUID game = idOf(StoredGame.AWAITING_SEED);
        Manifest.AwaitedSeed awaited = manifest.pending().seed();

        callers.as(awaited.player()).reveal(game, new Seed(awaited.seed()));

        publicMatch(game).playOut(choice);
        assertFinishedFromStoredLog(StoredGame.AWAITING_SEED);
    }

    @Test
    void theOpenTableFillsAndPlays() throws IOException {
        GameSession match = fillOpenTable();

        playAndResign(match);

        assertValid(match.id());
    }

    @Test
    void theOpenTableKeepsTheRulesVersionOfItsRelease() throws IOException {
        GameCreated terms = (GameCreated) fillOpenTable().events().get(0).data();

        assertThat(terms.rulesVersion())
                .isEqualTo(fixture.termsOf(StoredGame.RUNNING_CHESS_EUR).rulesVersion());
    }

    @Test
    void theWaitingTicketMatchesANewOne() throws IOException {
        Request stored = Request.get(
                FixturePlayers.PUBLIC.get(1),
                "/v1/tickets/" + manifest.pending().ticket());

        callers.as(FixturePlayers.PUBLIC.get(0))
                .send(ApiRequest.post("/v1/tickets", Scenario.TICKET_TERMS))
                .orThrow();

        eventually(
                () -> assertThat(callers.send(stored).as(Ticket.class).status()).isEqualTo("matched"));
        UUID game = callers.send(stored).as(Ticket.class).game();
        assertThat(publicMatch(game).playOut(choice).seats())
                .extracting(GameDocument.Seat::player)
                .containsExactlyInAnyOrderElementsOf(FixturePlayers.PUBLIC);
        assertValid(game);
    }

    @Test
    @Order(AFTER_PLAY)
    void nothingIsParkedAndTheBooksReconcile() {
        Stack stack = upgraded.stack();

        for (Service service : Service.inner()) {
            assertThat(callers.as(AUDITOR).list("/v1/services/" + service.id() + "/parked", JsonNode.class))
                    .as("parked by %s", service.id())
                    .isEmpty();
        }
        assertThat(stack.deaths()).isEmpty();
        Cli.run(
                        "reconcile",
                        "--url=" + stack.addresses().gateways().get(0),
                        "--key-file=" + stack.home().path().resolve("auditor.key"),
                        "--keys=" + fixture.publicKeys())
                .assertExit(0);
    }

    private static UUID idOf(StoredGame game) {
        return manifest.games().get(game);
    }

    private static Stream<ApiRequest> readsOf(StoredGame game) {
        return Stream.of("/v1/games/%s", "/v1/games/%s/log", "/v1/tables/%s")
                .map(path -> ApiRequest.get(path.formatted(idOf(game))));
    }

    private static GameSession publicMatch(UUID game) {
        return GameSession.resume(game, callers.contestants(FixturePlayers.PUBLIC));
    }

    /** The key is fixed, so that more than one test can do this. */
    private static GameSession fillOpenTable() {
        UUID table = manifest.pending().table();
        callers.send(Request.post(
                        FixturePlayers.PUBLIC.get(1), "/v1/tables/" + table + "/seats", Map.of(), "last-seat"))
                .orThrow();
        return publicMatch(table);
    }

    private void playAndResign(GameSession match) {
        GameDocument game = match.play(10, choice);
        if (game.result() == null) {
            match.at(game, game.turn().seat()).orElseThrow().api().act(match.id(), "resign");
        }
        assertThat(match.awaitClosed().result().cancelled()).isFalse();
    }

    private static void assertAnsweredAgain(List<Exchange> exchanges) {
        assertThat(exchanges).isNotEmpty();
        assertThat(exchanges.stream().flatMap(then -> then.differencesFrom(callers.send(then.request())).stream()))
                .isEmpty();
    }

    private void assertFinishedFromStoredLog(StoredGame game) throws IOException {
        assertThat(callers.as(AUDITOR).game(idOf(game)).result().cancelled()).isFalse();
        assertThat(callers.as(AUDITOR).log(idOf(game))).startsWith(Files.readString(fixture.log(game)));
        assertValid(idOf(game));
    }

    private void assertValid(UUID game) throws IOException {
        LogSource log = LogSource.of(callers.as(AUDITOR).log(game));
        assertThat(new Audit(fixture.savedKeys()).check(log).describe()).isEqualTo("valid");
    }
}
