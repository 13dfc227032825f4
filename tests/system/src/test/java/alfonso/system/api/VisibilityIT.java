package alfonso.system.api;

import static alfonso.system.fixtures.Checks.assertRefused;
import static alfonso.system.fixtures.Checks.eventually;
import static alfonso.system.fixtures.People.EUR;
import static alfonso.system.fixtures.People.FUNDS;
import static alfonso.system.fixtures.People.USD;
import static alfonso.system.fixtures.People.anyone;
import static alfonso.system.fixtures.People.fundedPlayer;
import static alfonso.system.fixtures.People.newId;
import static alfonso.system.fixtures.People.newPlayer;
import static alfonso.system.fixtures.People.operator;
import static org.assertj.core.api.Assertions.assertThat;

import alfonso.client.Api;
import alfonso.client.ApiRequest;
import alfonso.client.ApiResponse;
import alfonso.client.Bodies;
import alfonso.client.EventStream;
import alfonso.client.GameSession;
import alfonso.client.NewTable;
import alfonso.client.PlayerSession;
import alfonso.gamelog.audit.Audit;
import alfonso.gamelog.event.GameSettled;
import alfonso.gamelog.io.LogSource;
import alfonso.gamelog.referee.Status;
import alfonso.system.fixtures.Checks;
import alfonso.system.fixtures.SharedStack;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Ana and Bo play for euros, on the default settings, and at no public table. One game is finished and one is running. */
class VisibilityIT {

    private static final long STAKE = 7_654_321;
    private static final NewTable FOR_EUROS =
            NewTable.of("welschschach", EUR, STAKE).turnSeconds(600);

    /** The routes at which a registered player may learn of any other. */
    private static final Pattern ABOUT_PLAYERS =
            Pattern.compile("/v1/(names|leaderboards/.*|players/[^/]+/ratings)(\\?.*)?");

    private static final List<String> ABOUT_GAMES = new ArrayList<>();
    private static final List<String> ABOUT_PEOPLE = new ArrayList<>();
    private static final Map<String, String> TOKENS = new HashMap<>();
    private static final Map<String, String> HINTS = new HashMap<>();

    private static PlayerSession ana;
    private static PlayerSession bo;
    private static GameSession finished;
    private static GameSession running;
    private static List<ApiRequest> calls;

    @BeforeAll
    static void play() {
        Bodies.Guest guest = anyone().newGuest("Guest");
        PlayerSession other = newPlayer();
        TOKENS.putAll(Map.of("a guest", guest.token(), "another player", Calls.tokenOf(other)));
        try (EventStream guests = ownStream(guest.player().id(), guest.token());
                EventStream others = ownStream(other.id(), TOKENS.get("another player"))) {
            ana = person();
            bo = person();
            finished = GameSession.seat(FOR_EUROS, List.of(ana, bo));
            finished.awaitTurn();
            bo.api().act(finished.id(), "resign");
            finished.awaitClosed();
            running = GameSession.seat(FOR_EUROS, List.of(ana, bo));
            running.play(2, new Random(1));
            eventually(() -> assertThat(operator().list("/v1/players/" + ana.id() + "/ratings", JsonNode.class))
                    .isNotEmpty());
            List.of(guest.player().id(), other.id()).forEach(id -> operator().deposit(id, USD, 1));
            HINTS.put("a guest", untilDollars(guests));
            HINTS.put("another player", untilDollars(others));
        }
        long paid = Checks.logged(finished, GameSettled.class).get(0).paid().get(0);
        Stream.of(finished.id(), running.id(), STAKE, 2 * STAKE, paid)
                .forEach(secret -> ABOUT_GAMES.add(secret.toString()));
        calls = new RouteWalk(Map.ofEntries(
                        Map.entry(
                                "id",
                                List.of(finished.id().toString(), running.id().toString())),
                        Map.entry("player", List.of(ana.id(), bo.id())),
                        Map.entry("players", List.of(ana.id() + "," + bo.id())),
                        Map.entry(
                                "games",
                                List.of(finished.id().toString(), running.id().toString())),
                        // The register names every game, and nothing else of any.
                        Map.entry("tile", List.of("0/000.p/1")),
                        Map.entry("rules", List.of("welschschach")),
                        Map.entry("currency", List.of(EUR)),
                        Map.entry("code", List.of(EUR)),
                        Map.entry("tournaments", List.of(finished.id().toString())),
                        Map.entry("q", List.of(ana.id())),
                        Map.entry("game", List.of(finished.id().toString())),
                        Map.entry("target", List.of(ana.id())),
                        Map.entry("invited", List.of("true")),
                        Map.entry("turn", List.of("true")),
                        Map.entry("staff", List.of("operator")),
                        Map.entry("reference", List.of("any")),
                        Map.entry("transfer", List.of(finished.id().toString())),
                        Map.entry("event", List.of(finished.id().toString())),
                        Map.entry("service", List.of("rules")),
                        Map.entry("at", List.of("1", "3", "99999")),
                        Map.entry("after", List.of("0", "99999")),
                        Map.entry("from", List.of("2020-01-01T00:00:00Z")),
                        Map.entry("to", List.of("2999-01-01T00:00:00Z"))))
                .calls()
                .toList();
    }

    @AfterAll
    static void finish() {
        operator().voidGame(running.id(), "a test");
    }

    @ParameterizedTest
    @ValueSource(strings = {"a stranger", "a guest", "another player"})
    void noRouteOrStreamGivesAwayAnIdANameOrAnAmount(String who) {
        assertThat(found(HINTS.getOrDefault(who, ""), Stream.concat(ABOUT_GAMES.stream(), ABOUT_PEOPLE.stream())))
                .isEmpty();
        for (ApiRequest unsigned : calls) {
            ApiRequest call = TOKENS.containsKey(who) ? Calls.signed(unsigned, TOKENS.get(who)) : unsigned;
            boolean seesPeople = who.equals("another player")
                    && ABOUT_PLAYERS.matcher(call.path()).matches();
            for (ApiResponse answer : RouteWalk.answers(call)) {
                assertThat(answer.status()).as("%s", answer).isLessThan(500);
                if (answer.succeeded()) {
                    assertThat(found(
                                    answer.body(),
                                    Stream.concat(
                                            ABOUT_GAMES.stream(), seesPeople ? Stream.empty() : ABOUT_PEOPLE.stream())))
                            .as("%s", call)
                            .isEmpty();
                } else {
                    // A refusal may repeat the id that was asked for, but must not tell it from one that names nothing.
                    ApiRequest madeUp = new ApiRequest(call.method(), madeUp(call.path()), call.body(), call.headers());
                    assertThat(madeUp(answer.body()))
                            .as("%s", call)
                            .isEqualTo(RouteWalk.answers(madeUp).get(0).body());
                }
            }
        }
        assertThat(running.game().status()).isEqualTo(Status.RUNNING);
    }

    @Test
    void theSameWalkShowsAllOfItToTheAuditor() {
        String auditorKey = SharedStack.get().secrets().auditorKey();
        String seen = calls.stream()
                .filter(call -> call.method().equals("GET") && !call.path().matches(".*(after=99999|/ledger/).*"))
                .flatMap(call -> RouteWalk.answers(Calls.signed(call, auditorKey)).stream())
                .filter(ApiResponse::succeeded)
                .map(ApiResponse::body)
                .collect(Collectors.joining(" "));

        List<String> secrets =
                Stream.concat(ABOUT_GAMES.stream(), ABOUT_PEOPLE.stream()).toList();
        assertThat(found(seen, secrets.stream())).isEqualTo(secrets);
    }

    @Test
    void itsPlayersFindTheirGamesAndTables() {
        for (String list : List.of("/v1/games?limit=200", "/v1/tables?status=started&limit=200")) {
            assertThat(bo.api().list(list, JsonNode.class))
                    .map(item -> item.get("id").asText())
                    .containsSubsequence(running.id().toString(), finished.id().toString());
        }
    }

    @Test
    void anOpenTableIsForRegisteredPlayersAndThenForThoseWhoSatThere() {
        PlayerSession host = person();
        PlayerSession sitter = person();
        Api other = anyone().as(TOKENS.get("another player"));
        UUID table = host.api().open(NewTable.of("ludus-regularis", EUR, 1)).id();
        sitter.api().sit(table);

        assertThat(other.list("/v1/tables?currency=EUR", Bodies.Table.class)).contains(other.table(table));
        for (Api stranger : List.of(anyone(), anyone().as(TOKENS.get("a guest")))) {
            assertRefused(404, "not-found", () -> stranger.table(table));
            assertThat(stranger.list("/v1/tables?currency=EUR", Bodies.Table.class))
                    .isEmpty();
        }
        assertRefused(404, "not-found", () -> anyone().as(TOKENS.get("a guest")).sit(table));

        host.api().cancel(table);
        assertThat(sitter.api().table(table).status()).isEqualTo("cancelled");
        assertRefused(404, "not-found", () -> other.table(table));
    }

    @Test
    void aCreatorWhoLeftStillSeesTheGame() {
        PlayerSession host = person();
        UUID table = host.api().open(NewTable.of("azar", EUR, 1).autoRoll()).id();
        host.api().leave(table, host.id());
        List.of(person(), person()).forEach(player -> player.api().sit(table));

        eventually(() -> assertThat(host.api().game(table).status()).isEqualTo(Status.CLOSED));
        assertThat(host.api().list("/v1/games?rules=azar&limit=200", JsonNode.class))
                .map(game -> game.get("id").asText())
                .contains(table.toString());
        assertThat(new Audit(anyone().keys())
                        .check(LogSource.of(host.api().log(table)))
                        .describe())
                .isEqualTo("valid");
    }

    @Test
    void aNameBecomesPublicAtAPublicTableAndNotAtAPrivateOne() {
        PlayerSession player = fundedPlayer("MRV", FUNDS);
        ApiRequest name = ApiRequest.get("/v1/names?players=" + player.id());
        NewTable table = NewTable.of("azar", "MRV", 1);

        player.api().cancel(player.api().open(table.invite(List.of("bo"))).id());
        assertThat(anyone().send(name).body()).doesNotContain(player.id());

        player.api().cancel(player.api().open(table).id());
        assertThat(anyone().send(name).body()).contains(player.id());
    }

    private static PlayerSession person() {
        String name = "Name " + UUID.randomUUID();
        PlayerSession person = PlayerSession.registered(operator(), newId(), name);
        operator().deposit(person.id(), EUR, 10 * STAKE);
        if (ABOUT_GAMES.isEmpty()) {
            ABOUT_PEOPLE.addAll(List.of(person.id(), name));
        }
        return person;
    }

    private static EventStream ownStream(String player, String token) {
        return Streams.open(Calls.signed(ApiRequest.get("/v1/players/" + player + "/stream"), token));
    }

    private static String untilDollars(EventStream stream) {
        String heard = Streams.until(stream, "balance-changed").toString();
        return heard.contains(USD) ? heard : heard + untilDollars(stream);
    }

    /** Whole words only, since any hash holds some digits. */
    private static List<String> found(String text, Stream<String> secrets) {
        return secrets.filter(secret -> text.contains(secret)
                        && Pattern.compile("\\b" + secret + "\\b").matcher(text).find())
                .toList();
    }

    private static String madeUp(String text) {
        return text.replace(finished.id().toString(), new UUID(0, 1).toString())
                .replace(running.id().toString(), new UUID(0, 2).toString())
                .replace(ana.id(), "nobody-1")
                .replace(bo.id(), "nobody-2");
    }
}
