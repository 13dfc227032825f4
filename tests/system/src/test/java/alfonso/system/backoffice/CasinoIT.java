package alfonso.system.backoffice;

import static alfonso.client.Summaries.sumOf;
import static alfonso.system.fixtures.Checks.assertRefused;
import static alfonso.system.fixtures.Checks.eventually;
import static alfonso.system.fixtures.People.EUR;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import alfonso.client.Api;
import alfonso.client.ApiRequest;
import alfonso.client.ApiResponse;
import alfonso.client.Bodies;
import alfonso.client.GameSession;
import alfonso.client.NewTable;
import alfonso.client.PlayerSession;
import alfonso.client.Transport;
import alfonso.gamelog.event.Event;
import alfonso.gamelog.event.EventData;
import alfonso.gamelog.event.GameCreated;
import alfonso.gamelog.event.GameEnded;
import alfonso.gamelog.event.GameSettled;
import alfonso.local.stack.Service;
import alfonso.messages.money.Transfer;
import alfonso.system.fixtures.AtOnce;
import alfonso.system.fixtures.Checks;
import alfonso.system.fixtures.Cli;
import alfonso.system.fixtures.Receiver;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.StringReader;
import java.net.URLEncoder;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** What needs two ledgers, a moved clock, a minute, or books that no other test writes in. */
@Tag("long")
class CasinoIT {
    private static final Duration OUTAGE = Duration.ofMinutes(1);

    private static Casino casino;
    private static Api operator;
    private static BusinessDay day;
    private static Receiver absent;
    private static String secret;
    private static Instant absentSince;

    @BeforeAll
    static void openForADay() {
        casino = new Casino();
        operator = casino.operator();
        absent = new Receiver();
        secret = absent.register(operator, "game.started", "game.settled")
                .get("secret")
                .asText();
        absentSince = Instant.now();
        day = BusinessDay.at(casino);
        eventually(() -> assertThat(casino.sql(Service.LEDGER).number("select count(*) from journal_segments"))
                .isGreaterThan(300));
    }

    @AfterAll
    static void close() {
        absent.close();
        casino.close();
    }

    @Test
    void ofFortyBuyInsThatRaceForALimitOfFiveFivePass() {
        for (int round = 0; round < 3; round++) {
            PlayerSession player = casino.player(100_000);
            limit(player, "{\"loss\":{\"day\":599}}");

            List<ApiResponse> answers = AtOnce.race(
                    IntStream.range(0, 40).boxed().toList(),
                    number -> player.api().send(ApiRequest.post("/v1/tables", NewTable.of("welschschach", EUR, 100))));

            assertThat(answers).filteredOn(ApiResponse::succeeded).hasSize(5);
            assertThat(answers)
                    .filteredOn(answer -> answer.code().equals("limit-reached")
                            && answer.body().contains("loss limit"))
                    .hasSize(35);
            assertThat(operator.balances(player.id())).containsExactly(new Bodies.Balance(EUR, 99_500, 500));
        }
    }

    @Test
    void aDepositThatRacesAnErasureEitherStopsItOrIsRefused() {
        AtOnce.rounds(12, 3, round -> {
            PlayerSession player = casino.player(0);
            assertThat(AtOnce.race(
                            List.of(false, true),
                            erasing -> erasing
                                    ? operator.send(ApiRequest.delete("/v1/players/" + player.id()))
                                    : deposit(player, 1)))
                    .map(ApiResponse::code)
                    .isIn(List.of("", "money-remains"), List.of("forbidden", ""));
        });
    }

    @Test
    void soDoFiveOfFortyDeposits() {
        PlayerSession player = casino.player(0);
        limit(player, "{\"deposit\":{\"month\":500}}");

        assertThat(AtOnce.race(IntStream.range(0, 40).boxed().toList(), number -> deposit(player, 100)))
                .filteredOn(ApiResponse::succeeded)
                .hasSize(5);
    }

    @Test
    void aLooserLimitWaitsADayAndEachWindowMovesOn() throws IOException {
        PlayerSession saver = casino.player(0);
        limit(
                saver,
                "{\"deposit\":{\"day\":100,\"week\":250,\"month\":400},\"loss\":{\"day\":100,\"week\":200,\"month\":300}}");
        deposit(saver, 100).orThrow();
        GameSession lost = GameSession.seat(NewTable.of("welschschach", EUR, 60), List.of(saver, casino.player(60)));
        lost.awaitTurn();
        saver.api().act(lost.id(), "resign");
        lost.awaitClosed();
        limit(saver, "{\"deposit\":{\"day\":200,\"week\":250,\"month\":400}}");
        Duration nearly = Duration.ofMinutes(-5);
        try {
            assertLeftAfter(nearly.plusDays(1), saver, 0, 150, 300, 40, 140, 240);
            assertRefused(409, "limit-reached", deposit(saver, 1));
            assertLeftAfter(Duration.ofDays(1), saver, 200, 150, 300, 100, 140, 240);
            assertThat(assertRefused(409, "limit-reached", deposit(saver, 151)).detail())
                    .endsWith("a week");
            deposit(saver, 150).orThrow();
            assertLeftAfter(nearly.plusDays(7), saver, 200, 0, 150, 100, 140, 240);
            assertLeftAfter(Duration.ofDays(7), saver, 200, 100, 150, 100, 200, 240);
            assertLeftAfter(nearly.plusDays(30), saver, 200, 250, 150, 100, 200, 240);
            assertThat(assertRefused(409, "limit-reached", deposit(saver, 151)).detail())
                    .endsWith("a month");
            assertLeftAfter(Duration.ofDays(30), saver, 200, 250, 250, 100, 200, 300);
        } finally {
            casino.moveClock(Duration.ZERO);
        }
    }

    @Test
    void theOpeningBalancesAndThePeriodsCsvGiveTheClosingOnes() throws IOException {
        Map<String, Long> books = balancesAt(day.from());
        List<CSVRecord> rows = csv("/v1/ledger/journal?" + day.period());
        rows.forEach(row -> books.merge(
                String.join("/", row.get("player"), row.get("account"), row.get("currency")),
                Long.valueOf(row.get("amount")),
                Long::sum));

        assertThat(books).isEqualTo(balancesAt(day.to())).isNotEqualTo(balancesAt(day.from()));
        assertThat(rows)
                .map(row -> row.get("kind"))
                .contains("deposit", "withdrawal", "adjustment", "hold", "settlement", "rake-withdrawal");
        assertThat(rows)
                .map(row -> row.get("reference") + row.get("note"))
                .contains("'" + day.reference(), "'@bonus", "It was 0.90");
        for (Bodies.TrialBalance totals :
                operator.list("/v1/ledger/trial-balance?at=" + day.to(), Bodies.TrialBalance.class)) {
            assertThat(sumOf(totals)).isZero();
            assertThat(totals.available())
                    .isEqualTo(books.entrySet().stream()
                            .filter(account -> account.getKey().endsWith("/available/" + totals.currency()))
                            .mapToLong(Map.Entry::getValue)
                            .sum());
        }
        assertThat(operator.list(
                        "/v1/ledger/journal?reference=" + URLEncoder.encode(day.reference(), UTF_8), Transfer.class))
                .map(Transfer::amount)
                .containsExactly(900L);
    }

    @Test
    void aStatementsBalancesRunFromTheOpeningOneToTheClosingOneInPagesAsInCsv() throws IOException {
        String player = "/v1/players/" + day.players().get(0).id();
        Function<Instant, Bodies.Balance> eurosAt =
                time -> operator.list(player + "/balances?at=" + time, Bodies.Balance.class)
                        .get(0);
        List<CSVRecord> rows = csv(player + "/entries?" + day.period());

        Bodies.Balance running = eurosAt.apply(day.from());
        List<String> euros = new ArrayList<>();
        for (CSVRecord row :
                rows.stream().filter(row -> row.get("currency").equals(EUR)).toList()) {
            running = new Bodies.Balance(
                    EUR,
                    running.available() + Long.parseLong(row.get("amount")),
                    running.held() + Long.parseLong(row.get("held")));
            assertThat(row.get("balance") + " " + row.get("heldBalance"))
                    .isEqualTo(running.available() + " " + running.held());
            euros.add(0, row.get("transfer") + " " + row.get("balance"));
        }
        assertThat(rows).hasSizeGreaterThan(2100);
        assertThat(running).isEqualTo(eurosAt.apply(day.to()));
        List<JsonNode> own = day.players()
                .get(0)
                .api()
                .list(player + "/entries?currency=eur&limit=17&" + day.period(), JsonNode.class);
        assertThat(own)
                .noneMatch(line -> line.has("note"))
                .map(line -> line.get("transfer").asText() + " " + line.get("balance"))
                .isEqualTo(euros);
    }

    @Test
    void theRevenueAgreesWithTheLogsAndWithTheBooks() {
        Map<String, List<Long>> byLogs = new TreeMap<>();
        for (Transfer settlement :
                operator.list("/v1/ledger/journal?limit=200&currency=EUR&" + day.period(), Transfer.class)) {
            List<EventData> log = settlement.game() == null
                    ? List.of()
                    : operator.eventsAfter(settlement.game(), 0).stream()
                            .map(Event::data)
                            .toList();
            log.stream()
                    .filter(data -> data instanceof GameEnded ended && !ended.cancelled())
                    .forEach(ended -> {
                        GameCreated terms = (GameCreated) log.get(0);
                        GameSettled settled = (GameSettled) log.stream()
                                .filter(GameSettled.class::isInstance)
                                .findAny()
                                .orElseThrow();
                        List<Integer> people = IntStream.range(0, terms.seats().size())
                                .filter(seat -> !terms.seats().get(seat).isBot())
                                .boxed()
                                .toList();
                        long paid =
                                people.stream().mapToLong(settled.paid()::get).sum();
                        long rake = people.stream()
                                        .mapToLong(((GameEnded) ended).payouts()::get)
                                        .sum()
                                - paid;
                        long buyIns = people.size() * terms.buyIn();
                        byLogs.merge(
                                terms.rules(),
                                List.of(1L, buyIns, rake, buyIns - paid),
                                (one, other) -> IntStream.range(0, 4)
                                        .mapToObj(at -> one.get(at) + other.get(at))
                                        .toList());
                    });
        }
        List<JsonNode> report = operator.list("/v1/reports/revenue?" + day.period(), JsonNode.class);

        assertThat(report.stream()
                        .collect(toMap(
                                line -> line.get("rules").asText(),
                                line -> Stream.of("games", "buyIns", "rake", "revenue")
                                        .map(member -> line.get(member).asLong())
                                        .toList())))
                .isEqualTo(byLogs)
                .hasSize(3);
        ToLongFunction<Map<String, Long>> operators = books -> books.get("/house/EUR") + books.get("/rake/EUR");
        assertThat(report.stream()
                        .mapToLong(line -> line.get("revenue").asLong())
                        .sum())
                .as("less the rake that was withdrawn")
                .isEqualTo(operators.applyAsLong(balancesAt(day.to()))
                        - operators.applyAsLong(balancesAt(day.from()))
                        + 30);
    }

    @Test
    void aPairShowsWhatHasGoneOneWayLessWhatCameBack() {
        assertThat(operator.list(
                        "/v1/reports/pairs?player=" + day.players().get(1).id() + "&" + day.period(), JsonNode.class))
                .singleElement()
                .satisfies(pair -> {
                    assertThat(pair.get("from").asText())
                            .isEqualTo(day.players().get(0).id());
                    assertThat(pair.get("amount").asLong())
                            .as("two games of chess against one, and some Escaques")
                            .isBetween(520L, 1480L);
                    assertThat(pair.get("earlyResignations").asInt()).isEqualTo(2);
                });
    }

    @Test
    void reconcilePassesForAllTimeAndForThePeriodAndSeesAWrongOpeningBalance() {
        Object[] period = {"--from", day.from(), "--to", day.to()};
        casino.reconcile().assertExit(0);
        casino.reconcile("--from", day.from()).assertExit(0);
        assertThat(casino.reconcile(period).assertExit(0).out())
                .contains("EUR: -560 by adjustments, and 30 of rake withdrawn");

        String tamper =
                "update balance_snapshots set amount = amount + %d where account = 'RAKE' and position > (select min(position) from transfers where at >= '%s')";
        casino.sql(Service.LEDGER).run(tamper.formatted(1, day.from()));
        Cli wrong = casino.reconcile(period);
        casino.sql(Service.LEDGER).run(tamper.formatted(-1, day.from()));
        assertThat(wrong.assertExit(1).out()).contains("account rake/EUR");
    }

    @Test
    void noMoreRakeIsWithdrawnThanThereIs() {
        long rake = operator.trialBalance().get(0).rake();

        assertThat(AtOnce.race(
                        IntStream.range(0, 10).boxed().toList(),
                        number -> operator.send(ApiRequest.post(
                                "/v1/rake/withdrawals", Map.of("currency", EUR, "amount", rake / 2 + 1)))))
                .map(ApiResponse::code)
                .containsOnlyOnce("")
                .containsOnly("", "insufficient-funds");
    }

    @Test
    void aReceiverThatWasDownForAMinuteGetsAllThatItMissed() throws IOException {
        Checks.awaitTime(absentSince.plus(OUTAGE));
        List<JsonNode> missed = operator.list("/v1/events?limit=200", JsonNode.class).stream()
                .filter(event -> event.get("type").asText().startsWith("game."))
                .toList();

        absent.start();

        eventually(() -> assertThat(absent.calls()).map(Receiver.Call::event).containsAll(missed));
        assertThat(missed).hasSizeGreaterThan(28);
        assertThat(absent.calls()).allMatch(call -> call.isSignedWith(secret));
    }

    /** Kafka's day, the lobby's 25 hours and the stored answers' two days are cut short. */
    @Test
    void anErasedNameLeavesEveryDatabaseAndTopic() throws Exception {
        String name = "Urraca \"la Temeraria\"";
        PlayerSession guest = PlayerSession.guest(
                new Api(new Transport(casino.stack().addresses().gateways())), name);
        GameSession.seat(NewTable.of("azar", "MRV", 1).bots(1).autoRoll(), List.of(guest))
                .awaitClosed();
        NameSearch search = new NameSearch(casino, "Temeraria");
        assertThat(search.places()).contains("lobby.players", "lobby.idempotency_keys", "lobby-state");

        operator.send(ApiRequest.delete("/v1/players/" + guest.id())).orThrow();
        eventually(() -> assertThat(search.places()).containsOnly("lobby-state"));
        search.compactAtOnce();
        casino.sql(Service.LOBBY)
                .run(
                        "update players set (erased_at, follow_up_at) = (now() - interval '26 h', now()) where erased; delete from idempotency_keys");

        eventually(() -> assertThat(search.places()).isEmpty());
    }

    private static void assertLeftAfter(Duration time, PlayerSession player, Integer... left) throws IOException {
        casino.moveClock(time);
        assertThat(player.api()
                        .send(ApiRequest.get("/v1/players/" + player.id() + "/limits/EUR"))
                        .as(JsonNode.class)
                        .findValues("left"))
                .as("after %s", time)
                .map(JsonNode::asInt)
                .containsExactly(left);
    }

    private static void limit(PlayerSession player, String body) {
        player.api()
                .send(ApiRequest.put("/v1/players/" + player.id() + "/limits/EUR", body))
                .orThrow();
    }

    private static ApiResponse deposit(PlayerSession player, long amount) {
        return operator.send(
                ApiRequest.post("/v1/players/" + player.id() + "/deposits", Map.of("currency", EUR, "amount", amount)));
    }

    private static Map<String, Long> balancesAt(Instant time) {
        return operator.list("/v1/ledger/accounts?limit=5&at=" + time, JsonNode.class).stream()
                .collect(toMap(
                        account -> Stream.of("player", "account", "currency")
                                .map(part -> account.path(part).asText())
                                .collect(joining("/")),
                        account -> account.get("balance").asLong()));
    }

    private static List<CSVRecord> csv(String path) throws IOException {
        return CSVFormat.RFC4180
                .builder()
                .setHeader()
                .get()
                .parse(new StringReader(operator.send(ApiRequest.get(path + "&format=csv"))
                        .orThrow()
                        .body()))
                .getRecords();
    }
}
