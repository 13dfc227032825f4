package alfonso.system.api;

import static alfonso.system.fixtures.Checks.assertRefused;
import static alfonso.system.fixtures.People.GBP;
import static alfonso.system.fixtures.People.anyone;
import static alfonso.system.fixtures.People.fundedPlayer;
import static alfonso.system.fixtures.People.operator;
import static org.assertj.core.api.Assertions.assertThat;

import alfonso.client.Api;
import alfonso.client.ApiRequest;
import alfonso.client.EventStream;
import alfonso.client.GameSession;
import alfonso.client.PlayerSession;
import alfonso.client.Transport;
import alfonso.local.process.SecretFile;
import alfonso.local.stack.Service;
import alfonso.messages.access.StaffRole;
import alfonso.system.fixtures.AtOnce;
import alfonso.system.fixtures.Checks;
import alfonso.system.fixtures.Member;
import alfonso.system.fixtures.SampleTables;
import alfonso.system.fixtures.SharedStack;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Every route with every kind of caller. The table is written by hand, so that a slip in an annotation cannot pass. */
class AccessIT {
    /**
     * The route, the status for those who get through, and who they are. The owner is the player whom the path names,
     * who made the table and the ticket, and who sat in the game. A stranger is any other player. A role is a member who has
     * only that one, and staff are all of those with both keys. The game is over and
     * the ticket is cancelled, so that no call changes what the next one meets.
     */
    private static final String ROUTES = """
            GET    /v1/rules                               200 anyone
            GET    /v1/currencies                          200 anyone
            GET    /v1/currencies/GBP/terms                200 anyone
            PUT    /v1/currencies/GBP/terms                200 operator floor
            GET    /v1/keys                                200 anyone
            GET    /v1/dice/statistics                     200 anyone
            GET    /v1/leaderboards/azar                   200 anyone
            GET    /v1/names?players={player}              200 anyone
            GET    /v1/me                                  200 owner stranger staff
            POST   /v1/stream-tokens                       201 owner stranger staff
            POST   /v1/guests                              400 anyone
            PUT    /v1/players/{player}                    400 operator accounts
            GET    /v1/players/{player}                    200 owner staff
            GET    /v1/players/{player}/ratings            200 anyone
            POST   /v1/players/{player}/tokens             201 operator accounts
            DELETE /v1/players/nobody/tokens               404 operator accounts
            POST   /v1/players/{player}/deposits           400 operator cashier
            POST   /v1/players/{player}/withdrawals        400 operator cashier
            GET    /v1/players/{player}/balances           200 owner staff
            GET    /v1/players/{player}/entries            200 owner staff
            GET    /v1/players/{player}/stream             200 owner staff
            POST   /v1/house/deposits                      400 operator cashier
            POST   /v1/house/withdrawals                   400 operator cashier
            GET    /v1/ledger/trial-balance                200 staff
            GET    /v1/ledger/journal                      200 staff
            GET    /v1/ledger/accounts                     200 staff
            GET    /v1/holds                               200 staff
            POST   /v1/holds/none/release                  400 operator cashier
            POST   /v1/tables                              400 owner stranger operator floor
            GET    /v1/tables                              200 anyone
            GET    /v1/tables/{game}                       200 anyone
            DELETE /v1/tables/{game}                       409 owner operator floor
            POST   /v1/tables/{game}/seats                 409 owner stranger
            DELETE /v1/tables/{game}/seats/{player}        409 owner operator floor
            DELETE /v1/tables/{game}/invitations/{player}  404 owner operator floor
            POST   /v1/games/{game}/rematch                400 owner stranger
            POST   /v1/tickets                             400 owner stranger
            GET    /v1/tickets                             200 owner stranger staff
            GET    /v1/tickets?player={player}             200 owner staff
            GET    /v1/tickets/{ticket}                    200 owner staff
            DELETE /v1/tickets/{ticket}                    200 owner operator floor
            POST   /v1/tournaments                         400 operator floor
            GET    /v1/tournaments                         200 anyone
            GET    /v1/tournaments/none                    404 anyone
            GET    /v1/tournaments/none/stream             404 anyone
            DELETE /v1/tournaments/none                    404 operator floor
            POST   /v1/tournaments/none/entries            404 owner stranger
            DELETE /v1/tournaments/none/entries/{player}   404 owner operator floor
            PUT    /v1/tournaments/none/commitment         404 owner stranger
            POST   /v1/tournaments/none/seeds              404 owner stranger
            POST   /v1/ratings/recomputation               200 operator floor
            GET    /v1/games                               200 anyone
            GET    /v1/stream                              200 anyone
            GET    /v1/games/{game}                        200 anyone
            GET    /v1/games/{game}/log                    200 anyone
            GET    /v1/games/{game}/receipt                200 anyone
            GET    /v1/logs?games={game}                   200 anyone
            GET    /v1/register/key                        200 anyone
            GET    /v1/register/checkpoint                 200 anyone
            GET    /v1/register/tile/0/000.p/1             200 anyone
            GET    /v1/games/{game}/stream                 200 anyone
            POST   /v1/games/{game}/seed                   409 owner
            POST   /v1/games/{game}/actions                409 owner
            POST   /v1/games/{game}/void                   409 operator floor
            GET    /v1/services/ledger/parked              200 staff
            POST   /v1/services/ledger/parked/0/redelivery 404 operator systems
            DELETE /v1/services/ledger/parked/0            404 operator systems
            GET    /v1/players                             200 staff
            DELETE /v1/players/{player}                    409 operator accounts
            GET    /v1/players/{player}/limits/GBP         200 owner staff
            PUT    /v1/players/{player}/limits/GBP         400 owner operator accounts
            GET    /v1/players/{player}/exclusions         200 owner staff
            POST   /v1/players/{player}/exclusions         400 owner operator accounts
            POST   /v1/players/{player}/adjustments        400 operator cashier
            POST   /v1/rake/withdrawals                    400 operator cashier
            POST   /v1/staff                               400 operator
            GET    /v1/staff                               200 staff
            DELETE /v1/staff/none                          404 operator
            GET    /v1/activity                            200 staff
            GET    /v1/reports/revenue                     200 staff
            GET    /v1/reports/pairs                       200 staff
            GET    /v1/events                              200 staff
            POST   /v1/webhooks                            400 operator systems
            GET    /v1/webhooks                            200 staff
            GET    /v1/webhooks/none                       404 staff
            DELETE /v1/webhooks/none                       404 operator systems
            POST   /v1/webhooks/none/secret                404 operator systems
            GET    /v1/webhooks/none/deliveries            404 staff
            POST   /v1/webhooks/0/deliveries/0/redelivery  404 operator systems
            """;

    /** By the path's last part. Every other call sends an empty object. */
    private static final Map<String, String> BODIES = Map.of(
            "seed",
            "{\"seed\":\"" + "0".repeat(64) + "\"}",
            "actions",
            "{\"action\":\"resign\"}",
            "void",
            "{\"note\":\"A test\"}",
            "rematch",
            "{\"commitment\":\"none\"}",
            "exclusions",
            "{\"until\":\"soon\"}");

    private static Map<String, String> bearers;
    private static Map<String, String> impostors;
    private static String player;
    private static UUID game;
    private static String ticket;

    @BeforeAll
    static void playAGame() {
        PlayerSession owner = fundedPlayer();
        GameSession match = GameSession.seat(SampleTables.chess(), List.of(owner, fundedPlayer()));
        player = owner.id();
        game = match.id();
        operator().voidGame(game, "A test");
        match.awaitClosed();
        Checks.awaitReceipt(game);
        ApiRequest ask = ApiRequest.post("/v1/tickets", Map.of("rules", "azar", "currency", GBP, "stake", 179));
        ticket = Calls.json(owner.api().send(ask)).get("id").asText();
        owner.api().send(ApiRequest.delete("/v1/tickets/" + ticket)).orThrow();

        var secrets = SharedStack.get().secrets();
        String ownersToken = Calls.tokenOf(owner);
        String strangersToken = Calls.tokenOf(fundedPlayer());
        bearers = new HashMap<>(Map.of(
                "owner",
                ownersToken,
                "stranger",
                strangersToken,
                "operator",
                secrets.operatorKey(),
                "the auditor's key",
                secrets.auditorKey()));
        List<Member> members = AtOnce.race(List.of(StaffRole.values()), Member::with);
        Stream.of(StaffRole.values())
                .forEach(role ->
                        bearers.put(role.toString(), members.get(role.ordinal()).key()));
        Member removed = Member.with(StaffRole.values());
        operator().send(ApiRequest.delete("/v1/staff/" + removed.id())).orThrow();
        impostors = Map.of(
                "a removed member's key",
                removed.key(),
                "a guessed key",
                SecretFile.randomHex(),
                "the services' token",
                secrets.serviceToken(),
                "a stream's token",
                Calls.streamTokenOf(operator()),
                "another token's signature",
                ownersToken.replaceFirst("[^.]+$", strangersToken.split("\\.")[2]));
    }

    static Stream<String> routes() {
        return ROUTES.lines();
    }

    @ParameterizedTest
    @MethodSource("routes")
    void onlyThoseNamedGetThrough(String route) {
        List<String> columns = List.of(route.split(" +"));
        int through = Integer.parseInt(columns.get(2));
        boolean open = columns.contains("anyone");
        ApiRequest call = callOf(route);

        Map<String, Integer> expected = new TreeMap<>();
        Map<String, Integer> actual = new TreeMap<>();
        bearers.forEach((caller, bearer) -> {
            boolean asStaff = columns.contains("staff") && !caller.matches("owner|stranger");
            expected.put(caller, open || asStaff || columns.contains(caller) ? through : 403);
            actual.put(caller, statusOf(Calls.signed(call, bearer)));
        });
        impostors.forEach((caller, bearer) -> {
            expected.put(caller, 401);
            actual.put(caller, statusOf(Calls.signed(call, bearer)));
        });
        expected.put("nobody", open ? through : 401);
        actual.put("nobody", statusOf(call));
        expected.put("nobody, with the inner header", open ? through : 401);
        actual.put("nobody, with the inner header", statusOf(call.withHeader("Alfonso-Caller", "operator")));

        String query = (call.path().contains("?") ? "&" : "?") + "token=" + impostors.get("a stream's token");
        int elsewhere = open ? 400 : 401;
        expected.put("a stream's token in the query", call.path().endsWith("/stream") ? through : elsewhere);
        actual.put(
                "a stream's token in the query",
                statusOf(new ApiRequest(call.method(), call.path() + query, call.body(), call.headers())));

        assertThat(actual).as(route).isEqualTo(expected);
    }

    @Test
    void theTableLeavesNoOperationOut() {
        var documents = new Documents();
        assertThat(routes().map(route -> documents.operationOf(callOf(route)).name()))
                .hasSameElementsAs(documents.operations().stream()
                        .map(Documents.Operation::name)
                        .toList());
    }

    @ParameterizedTest
    @CsvSource({
        "LOBBY, GET /v1/players/{player}, 200",
        "LOBBY, POST /v1/players/{player}/tokens, 201",
        "RULES, GET /v1/games/{game}, 200",
        "DICE, GET /v1/dice/statistics, 200",
        "LEDGER, GET /v1/ledger/journal, 200",
        "BACKOFFICE, GET /v1/events, 200",
        "LEDGER, POST /v1/players/{player}/deposits, 400"
    })
    void anInnerServiceAnswersOnlyTheGateway(Service service, String route, int through) {
        ApiRequest call = callOf(route)
                .withHeader("Alfonso-Caller", "operator")
                .withHeader("Alfonso-Claim", UUID.randomUUID().toString())
                .withHeader("Alfonso-Request", UUID.randomUUID().toString());
        assertThat(SharedStack.get().addresses().replicasOf(service))
                .isNotEmpty()
                .allSatisfy(replica -> {
                    Api direct = new Api(new Transport(List.of(replica.url())));
                    assertRefused(401, "unauthenticated", direct.send(call));
                    bearers.values()
                            .forEach(bearer -> assertRefused(
                                    401, "unauthenticated", direct.as(bearer).send(call)));
                    assertThat(direct.as(SharedStack.get().secrets().serviceToken())
                                    .send(call)
                                    .status())
                            .isEqualTo(through);
                });
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "/v1/games/{game}/stretch?after=0",
                "/v1/players/{player}/awaited",
                "/v1/token-endings",
                "/v1/players/{player}/closure",
                "/q/metrics",
                "/q/health"
            })
    void whatIsMeantForTheInsideIsNotAtTheDoor(String path) {
        assertThat(operator().send(callOf("GET " + path)).status()).isEqualTo(404);
    }

    private static ApiRequest callOf(String route) {
        String[] columns = route.split(" +");
        String path = columns[1]
                .replace("{player}", player)
                .replace("{game}", game.toString())
                .replace("{ticket}", ticket);
        String body = BODIES.getOrDefault(path.substring(path.lastIndexOf('/') + 1), "{}");
        return switch (columns[0]) {
            case "POST" -> ApiRequest.post(path, body);
            case "PUT" -> ApiRequest.put(path, body);
            case "DELETE" -> ApiRequest.delete(path);
            default -> ApiRequest.get(path);
        };
    }

    private static int statusOf(ApiRequest call) {
        if (!call.path().matches(".*/stream(\\?.*)?")) {
            return anyone().send(call).status();
        }
        try (EventStream stream = Streams.open(call)) {
            return stream.status();
        }
    }
}
