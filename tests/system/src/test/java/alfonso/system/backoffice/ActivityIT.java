package alfonso.system.backoffice;

import static alfonso.system.fixtures.Checks.assertRefused;
import static alfonso.system.fixtures.Checks.eventually;
import static alfonso.system.fixtures.People.EUR;
import static alfonso.system.fixtures.People.GBP;
import static alfonso.system.fixtures.People.auditor;
import static alfonso.system.fixtures.People.fundedPlayer;
import static alfonso.system.fixtures.People.newId;
import static alfonso.system.fixtures.People.newPlayer;
import static alfonso.system.fixtures.People.operator;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import alfonso.client.ApiRequest;
import alfonso.client.ApiResponse;
import alfonso.client.Bodies;
import alfonso.client.NewTable;
import alfonso.client.PlayerSession;
import alfonso.local.stack.Service;
import alfonso.messages.access.StaffRole;
import alfonso.system.fixtures.AtOnce;
import alfonso.system.fixtures.ChessMatch;
import alfonso.system.fixtures.KafkaProbe;
import alfonso.system.fixtures.Member;
import alfonso.system.fixtures.Receiver;
import alfonso.system.fixtures.Restarts;
import alfonso.system.fixtures.SampleTables;
import alfonso.system.fixtures.SampleTournaments;
import alfonso.system.fixtures.SuperuserSql;
import alfonso.system.fixtures.TicketCalls;
import com.fasterxml.jackson.databind.JsonNode;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Each change by staff is in the activity, once. */
class ActivityIT {
    /** Stops a transaction that notes a change with one of these words: as it writes the notice, or in the midst of its commit. */
    private static final String STALL = """
            create function stall() returns trigger language plpgsql as $$ begin perform pg_advisory_xact_lock_shared(777); return null; end $$;
            create trigger early after insert on notices for each row when (new.payload ~ 'stall-early') execute function stall();
            create constraint trigger late after insert on notices initially deferred for each row
                when (new.payload ~ 'stall-late') execute function stall();
            select pg_advisory_lock(777)""";

    private final Member member = Member.with(StaffRole.values());
    private final List<String> expected = new ArrayList<>();

    @Test
    void everyKindOfChangeIsThereOnceThoughItsCallCameTwice() throws Exception {
        accounts();
        money();
        floor();
        systems();

        eventually(() -> assertThat(lines()).containsExactlyInAnyOrderElementsOf(expected));
        assertThat(member.activity())
                .allMatch(line -> line.get("staffName").asText().equals("Leonor"))
                .noneMatch(line -> line.toString().contains("Sancha"));
    }

    @Test
    void aLineHasItsNoteAndWhatWasBeforeAndAfter() {
        PlayerSession player = fundedPlayer();
        member.api()
                .send(ApiRequest.post(
                        "/v1/players/" + player.id() + "/adjustments",
                        Map.of("currency", GBP, "amount", -7, "note", "=1+1 <b>")))
                .orThrow();
        Stream.of(70, 80)
                .forEach(stake -> member.api()
                        .send(ApiRequest.put(
                                "/v1/players/" + player.id() + "/limits/GBP", Map.of("loss", Map.of("day", stake))))
                        .orThrow());
        player.api()
                .send(ApiRequest.put("/v1/players/" + player.id() + "/limits/GBP", Map.of("loss", Map.of("day", 1))))
                .orThrow();
        operator().withdraw(player.id(), GBP, 1);

        eventually(() -> assertThat(auditor().list("/v1/activity?target=" + player.id(), JsonNode.class))
                .filteredOn(line -> line.get("action").asText().matches("money.*|player.limited"))
                .map(line -> Stream.of(
                                "/staff", "/note", "/after/amount", "/before/limits/0/staff", "/after/limits/0/staff")
                        .map(part -> line.at(part).asText())
                        .collect(joining("|")))
                .containsExactly(
                        "operator||100000||",
                        member.id() + "|=1+1 <b>|-7||",
                        member.id() + "||||70",
                        member.id() + "|||70|80",
                        "operator||1||"));
    }

    @Test
    void aChangeAndItsLineStandOrFallTogetherWhenTheServiceIsKilledAsItCommits() throws Exception {
        String player = newPlayer().id();
        UUID game = ChessMatch.start().id();
        List<ApiRequest> calls =
                new ArrayList<>(List.of(ApiRequest.post("/v1/games/" + game + "/void", Map.of("note", "stall-late"))));
        expected.add("game.voided " + game);
        for (String when : List.of("stall-early", "stall-late")) {
            String id = when + UUID.randomUUID();
            calls.add(ApiRequest.put("/v1/players/" + id, Map.of("name", "Player")));
            calls.add(ApiRequest.post(
                    "/v1/players/" + player + "/deposits",
                    Map.of("currency", when.endsWith("late") ? GBP : EUR, "amount", 5, "reference", when)));
            expected.addAll(List.of("player.registered " + id, "money.deposited " + player));
        }
        Map<Service, Integer> stalled = Map.of(Service.LOBBY, 2, Service.LEDGER, 2, Service.RULES, 1);
        List<Connection> holders = new ArrayList<>();
        for (Service service : stalled.keySet()) {
            holders.add(SuperuserSql.on(service).database().connect());
            holders.get(holders.size() - 1).createStatement().execute(STALL);
        }
        CompletableFuture<List<ApiResponse>> answers =
                CompletableFuture.supplyAsync(() -> AtOnce.race(calls, member.api()::send), AtOnce.OWN_THREAD);
        try {
            stalled.forEach((service, count) -> eventually(() -> assertThat(
                            SuperuserSql.on(service)
                                    .number(
                                            "select count(*) from pg_stat_activity where datname = current_database() and wait_event = 'advisory' and pg_blocking_pids(pid) && array(select pid from pg_locks where objid = 777 and granted)"))
                    .isEqualTo((long) count)));
        } finally {
            Restarts.restart(List.copyOf(stalled.keySet()), () -> close(holders));
            stalled.keySet().forEach(service -> SuperuserSql.on(service).run("drop function stall cascade"));
        }

        assertThat(answers.get()).allMatch(ApiResponse::succeeded);
        assertThat(operator().balances(player)).hasSize(2).allMatch(balance -> balance.available() == 5);
        eventually(() -> assertThat(lines()).containsExactlyInAnyOrderElementsOf(expected));
    }

    private void accounts() {
        String id = newId();
        String player = "/v1/players/" + id;
        twice(ApiRequest.put(player, Map.of("name", "Sancha")), "player.registered", id);
        twice(ApiRequest.put(player, Map.of("name", "Sancha II")), "player.renamed", id);
        twice(ApiRequest.put(player, Map.of("suspended", true)), "player.suspended", id);
        twice(ApiRequest.put(player, Map.of("suspended", false)), "player.reinstated", id);
        twice(ApiRequest.post(player + "/tokens", ""), "token.issued", id);
        member.api().send(ApiRequest.delete(player + "/tokens")).orThrow();
        expected.add("tokens.ended " + id);
        twice(ApiRequest.put(player + "/limits/EUR", Map.of("deposit", Map.of("week", 5))), "player.limited", id);
        twice(ApiRequest.post(player + "/exclusions", Map.of()), "player.excluded", id);
        twice(ApiRequest.delete(player), "player.erased", id);
    }

    private void money() {
        ChessMatch raked = ChessMatch.start();
        raked.white().api().act(raked.id(), "resign");
        raked.match().awaitClosed();
        PlayerSession owner = raked.white();
        String player = "/v1/players/" + owner.id();
        Map<String, Object> penny = Map.of("currency", GBP, "amount", 1);
        twice(ApiRequest.post(player + "/deposits", penny), "money.deposited", owner.id());
        twice(ApiRequest.post(player + "/withdrawals", penny), "money.withdrawn", owner.id());
        twice(
                ApiRequest.post(player + "/adjustments", Map.of("currency", GBP, "amount", 1, "note", "A bonus")),
                "money.adjusted",
                owner.id());
        twice(ApiRequest.post("/v1/house/deposits", penny), "money.deposited", "house:GBP");
        twice(ApiRequest.post("/v1/house/withdrawals", penny), "money.withdrawn", "house:GBP");
        twice(ApiRequest.post("/v1/rake/withdrawals", penny), "rake.withdrawn", "rake:GBP");
        assertRefused(409, "insufficient-funds", () -> member.api().withdraw(owner.id(), EUR, 1));
        owner.api().open(SampleTables.chess());
        String hold = auditor()
                .list("/v1/holds?player=" + owner.id(), JsonNode.class)
                .get(0)
                .get("id")
                .asText();
        twice(ApiRequest.post("/v1/holds/" + hold + "/release", Map.of("note", "A test")), "hold.released", owner.id());
    }

    private void floor() {
        PlayerSession player = fundedPlayer();
        ApiRequest open = ApiRequest.post("/v1/tables", SampleTables.chess());
        UUID table = member.api().send(open).as(Bodies.Table.class).id();
        twice(open, "table.opened", table);
        player.api().sit(table);
        twice(ApiRequest.delete("/v1/tables/" + table + "/seats/" + player.id()), "seat.freed", table);
        twice(ApiRequest.delete("/v1/tables/" + table), "table.cancelled", table);
        PlayerSession friend = fundedPlayer();
        UUID challenge = player.api()
                .open(SampleTables.chess().invite(List.of(friend.id())))
                .id();
        twice(
                ApiRequest.delete("/v1/tables/" + challenge + "/invitations/" + friend.id()),
                "invitation.declined",
                challenge);
        ApiRequest cup = ApiRequest.post("/v1/tournaments", SampleTournaments.knockout(4));
        UUID tournament = member.api().send(cup).as(Bodies.Tournament.class).id();
        twice(cup, "tournament.opened", tournament);
        SampleTournaments.enter(player, tournament).orThrow();
        twice(
                ApiRequest.delete("/v1/tournaments/" + tournament + "/entries/" + player.id()),
                "entry.freed",
                tournament);
        twice(ApiRequest.delete("/v1/tournaments/" + tournament), "tournament.cancelled", tournament);
        UUID ticket = player.api()
                .send(ApiRequest.post("/v1/tickets", NewTable.of("azar", GBP, 181)))
                .as(TicketCalls.Ticket.class)
                .id();
        twice(ApiRequest.delete("/v1/tickets/" + ticket), "ticket.cancelled", ticket);
        UUID game = ChessMatch.start().id();
        twice(ApiRequest.post("/v1/games/" + game + "/void", Map.of("note", "A test")), "game.voided", game);
        Stream.of(true, false)
                .forEach(paused -> twice(
                        ApiRequest.put("/v1/currencies/CHF/terms", Map.of("paused", paused)),
                        "terms.changed",
                        "terms:CHF"));
        twice(ApiRequest.post("/v1/ratings/recomputation", ""), "ratings.recomputed", "ratings:all");
    }

    private void systems() throws Exception {
        try (var kafka = new KafkaProbe();
                var receiver = new Receiver().start()) {
            UUID key = UUID.randomUUID();
            kafka.sendNonsense("dice-events", key);
            Supplier<Stream<JsonNode>> parked =
                    () -> auditor().list("/v1/services/rules/parked", JsonNode.class).stream()
                            .filter(message -> message.path("key").asText().equals(key.toString()));
            eventually(() -> assertThat(parked.get()).isNotEmpty());
            JsonNode junk = parked.get().findFirst().orElseThrow();
            twice(
                    ApiRequest.delete("/v1/services/rules/parked/" + junk.get("id")),
                    "parked.discarded",
                    "dice-events:%s:%s".formatted(junk.get("partition"), junk.get("offset")));

            String id = receiver.register(member.api()).get("id").asText();
            String webhook = "/v1/webhooks/" + id;
            expected.add("webhook.added " + id);
            String event = auditor()
                    .send(ApiRequest.get("/v1/events?limit=1"))
                    .as(JsonNode.class)
                    .at("/items/0/id")
                    .asText();
            twice(ApiRequest.post(webhook + "/deliveries/" + event + "/redelivery", ""), "webhook.resent", id);
            twice(ApiRequest.post(webhook + "/secret", ""), "webhook.rekeyed", id);
            twice(ApiRequest.delete(webhook), "webhook.removed", id);
        }
    }

    /** The second call is a retry, or finds nothing left to change. */
    private void twice(ApiRequest call, String action, Object target) {
        member.api().send(call).orThrow();
        assertThat(member.api().send(call).status()).isLessThan(500);
        expected.add(action + " " + target);
    }

    private List<String> lines() {
        return member.activity().stream()
                .map(line ->
                        line.get("action").asText() + " " + line.get("target").asText())
                .toList();
    }

    private static void close(List<Connection> connections) {
        try {
            for (Connection connection : connections) {
                connection.close();
            }
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }
}
