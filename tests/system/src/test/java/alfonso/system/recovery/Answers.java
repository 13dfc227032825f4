package alfonso.system.recovery;

import static alfonso.system.fixtures.Checks.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import alfonso.client.Api;
import alfonso.client.ApiRequest;
import alfonso.client.ApiResponse;
import alfonso.client.Bodies;
import alfonso.client.GameSession;
import alfonso.client.NewTable;
import alfonso.client.PlayerSession;
import alfonso.gamelog.referee.GameDocument;
import alfonso.messages.access.StaffRole;
import alfonso.system.fixtures.AtOnce;
import alfonso.system.fixtures.Checks;
import alfonso.system.fixtures.Member;
import alfonso.system.fixtures.Receiver;
import alfonso.system.fixtures.TicketCalls;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;

/** One of everything that a caller can be told, and the check that all of it still holds. */
final class Answers {

    private static final long FUNDS = 10_000;
    private static final NewTable CHESS =
            NewTable.of("welschschach", "EUR", 100).turnSeconds(600);

    /** So that no two tickets meet. */
    private static final AtomicLong STAKES = new AtomicLong();

    private final Api operator;
    private final Random choice = new Random(1);
    private final List<PlayerSession> players;
    private final PlayerSession saver;
    private final PlayerSession suspended;
    private final Map<ApiRequest, String> repeatable = new LinkedHashMap<>();
    private final GameSession finished;
    private final GameSession running;
    private final UUID openTable;
    private final String ticket;
    private final Api mover;
    private final ApiRequest move;
    private final String moved;
    private final Member member;
    private final Member removed;
    private final String webhook;
    private final List<JsonNode> feed;
    private final List<String> served;

    Answers(Api operator, long maxStake) {
        this.operator = operator;
        players = Stream.generate(this::newPlayer).limit(2).toList();
        players.forEach(player -> operator.deposit(player.id(), "EUR", FUNDS));
        saver = newPlayer();
        suspended = newPlayer();
        operator.send(ApiRequest.put("/v1/players/" + suspended.id(), Map.of("name", "Renamed", "suspended", true)))
                .orThrow();
        operator.send(ApiRequest.put("/v1/currencies/EUR/terms", Map.of("maxStake", maxStake)))
                .orThrow();
        Stream.of(transfer("withdrawals"), transfer("deposits"), transfer("withdrawals"))
                .forEach(call -> repeatable.put(call, operator.send(call).body()));

        finished = GameSession.seat(CHESS, players);
        finished.awaitTurn();
        players.get(0).api().act(finished.id(), "resign");
        finished.awaitClosed();
        eventually(() -> assertThat(read("/v1/players/" + players.get(0).id() + "/ratings"))
                .contains("welschschach"));
        running = GameSession.seatWithSeeds(CHESS, players).revealSeeds();
        GameDocument game = running.play(2, choice);
        mover = running.at(game, game.turn().seat()).orElseThrow().api();
        move = ApiRequest.post(
                "/v1/games/" + running.id() + "/actions",
                Map.of("action", game.turn().actions().get(0)));
        moved = eventsIn(mover.send(move));
        openTable = players.get(0).api().open(CHESS).id();
        ticket = "/v1/tickets/"
                + players.get(1)
                        .api()
                        .send(ApiRequest.post("/v1/tickets", NewTable.of("azar", "EUR", STAKES.incrementAndGet())))
                        .as(TicketCalls.Ticket.class)
                        .id();
        operator.send(ApiRequest.put(
                        "/v1/players/" + players.get(0).id() + "/limits/EUR", Map.of("loss", Map.of("week", 5000))))
                .orThrow();
        List<Member> members =
                AtOnce.race(List.of(StaffRole.ACCOUNTS, StaffRole.FLOOR), role -> Member.of(operator, role));
        member = members.get(0);
        removed = members.get(1);
        member.api()
                .send(ApiRequest.post("/v1/players/" + saver.id() + "/exclusions", Map.of()))
                .orThrow();
        operator.send(ApiRequest.delete("/v1/staff/" + removed.id())).orThrow();
        webhook = "/v1/webhooks/"
                + new Receiver().register(operator, "table.invited").get("id").asText();
        eventually(() -> assertThat(read("/v1/players/" + saver.id()) + member.activity())
                .contains("\"excluded\":true", "player.excluded"));
        feed = operator.list("/v1/events?limit=200", JsonNode.class);
        served = served();
    }

    /** Nothing has changed, retries get their first answers, and what was under way can be finished with no hold left. */
    void assertKept() {
        assertThat(served()).isEqualTo(served);
        assertProtectionAndStaffAreKept();
        repeatable.forEach(
                (call, answer) -> assertThat(operator.send(call).body()).isEqualTo(answer));
        Checks.assertRefused(409, "insufficient-funds", operator.send(transfer("withdrawals")));
        assertThat(eventsIn(mover.send(move))).isEqualTo(moved);
        Checks.assertRefused(409, "table-not-open", () -> players.get(1).api().sit(finished.id()));

        players.get(1).api().send(ApiRequest.delete(ticket)).orThrow();
        players.get(1).api().sit(openTable);
        for (GameSession match : List.of(running, GameSession.resume(openTable, players))) {
            match.play(1, choice);
            players.get(1).api().act(match.id(), "resign");
            match.awaitClosed();
            assertThat(match.audit().describe()).isEqualTo("valid");
        }
        assertNothingIsHeld();
    }

    /** What was under way has been called off, and all else is as it was. */
    void assertCalledOff() {
        assertProtectionAndStaffAreKept();
        assertThat(running.awaitClosed().result().reason()).isEqualTo("void");
        assertThat(running.audit().describe()).isEqualTo("valid");
        assertThat(operator.table(openTable).status()).isEqualTo("cancelled");
        repeatable.forEach(
                (call, answer) -> assertThat(operator.send(call).body()).isEqualTo(answer));
        players.get(1).api().send(ApiRequest.delete(ticket)).orThrow();
        assertNothingIsHeld();
    }

    private void assertProtectionAndStaffAreKept() {
        Checks.assertRefused(403, "excluded", operator.send(transfer("deposits")));
        Checks.assertRefused(401, "unauthenticated", removed.api().send(ApiRequest.get("/v1/me")));
        eventually(() -> assertThat(member.activity()).hasSize(1));
        assertThat(operator.list("/v1/events?limit=200", JsonNode.class))
                .startsWith(feed.toArray(JsonNode[]::new))
                .doesNotHaveDuplicates();
        assertThat(read(webhook)).contains("table.invited");
        // A retry, after a 504 while Kafka comes back, finds it gone.
        assertThat(operator.send(ApiRequest.delete(webhook)).status()).isIn(200, 404);
    }

    private void assertNothingIsHeld() {
        eventually(() -> assertThat(players)
                .allMatch(player -> operator.balances(player.id()).get(0).held() == 0));
        assertThat(players.stream()
                        .mapToLong(
                                player -> operator.balances(player.id()).get(0).available())
                        .sum())
                .isEqualTo(2 * FUNDS);
    }

    private List<String> served() {
        Stream<String> games = Stream.of(finished, running)
                .flatMap(match -> Stream.of(
                        "/v1/games/" + match.id(), "/v1/games/" + match.id() + "/log", "/v1/tables/" + match.id()));
        Stream<String> people = Stream.of(players.get(0), players.get(1), saver, suspended)
                .map(PlayerSession::id)
                .flatMap(id -> Stream.concat(
                        Stream.of("", "/balances", "/entries", "/ratings", "/limits/EUR", "/exclusions")
                                .map(part -> "/v1/players/" + id + part),
                        Stream.of("/v1/games?player=" + id)));
        // An outage gives every running clock time back, and others' games move a rank.
        return Stream.of(games, people, Stream.of(ticket, "/v1/tables/" + openTable, "/v1/currencies/EUR/terms"))
                .flatMap(paths -> paths)
                .map(path -> read(path).replaceAll("\"(deadline|rank)\":[^,}]*", ""))
                .toList();
    }

    private String read(String path) {
        return operator.send(ApiRequest.get(path)).orThrow().body();
    }

    private static String eventsIn(ApiResponse answer) {
        return answer.as(Bodies.Played.class).events().get(0).toJson();
    }

    private ApiRequest transfer(String kind) {
        return ApiRequest.post("/v1/players/" + saver.id() + "/" + kind, Map.of("currency", "EUR", "amount", 100));
    }

    private PlayerSession newPlayer() {
        return PlayerSession.registered(operator, "p-" + UUID.randomUUID(), "Player");
    }
}
