package alfonso.deploy;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import alfonso.client.Api;
import alfonso.client.ApiRequest;
import alfonso.client.ApiResponse;
import alfonso.client.GameSession;
import alfonso.client.PlayerSession;
import alfonso.local.process.Signal;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.net.Socket;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.errors.TopicAuthorizationException;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;

/** One start of the production overlay serves all of these. The last three take it apart. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class ProductionTest {

    private static final String MRV = "currency=\"MRV\"";

    private static Production production;
    private static List<PlayerSession> players;
    private static GameSession match;

    @BeforeAll
    static void start() throws Exception {
        production = new Production();
        production.start();
        Api operator = production.operatorAt("gateway");
        players = Stream.of("Sancho", "Beatriz")
                .map(name -> PlayerSession.registered(operator, name, name))
                .toList();
        players.forEach(player -> operator.deposit(player.id(), "MRV", 1000));
        match = SmokeGame.begin(players);
    }

    @AfterAll
    static void stop() {
        if (production != null) {
            production.close();
        }
    }

    @Test
    @Order(1)
    void everyProbePassesAndThePublicPortShowsNoManagement() {
        for (Container container : production.containers()) {
            for (String probe : List.of("startupProbe", "readinessProbe", "livenessProbe")) {
                assertThat(production.probe(container, probe))
                        .as("%s of %s", probe, container.process().name())
                        .isEqualTo(200);
            }
        }
        assertThat(List.of("/q/metrics", "/q/health"))
                .allMatch(
                        path -> production.container("gateway").get(8080, path).statusCode() == 404);
    }

    @Test
    @Order(1)
    void theGatewayMayNotClaimARoll() {
        try (var producer = production.kafka().producerAs("alfonso-gateway")) {
            assertThatThrownBy(() -> producer.send(new ProducerRecord<>("dice-events", "{}"))
                            .get())
                    .hasCauseInstanceOf(TopicAuthorizationException.class);
        }
    }

    @Test
    @Order(1)
    void aRoleCannotOpenAnothersDatabase() {
        String password = production.secrets().get("lobby-role").get("password");

        assertThatThrownBy(() ->
                        production.postgres().login("ledger", "lobby", password).connect())
                .hasMessageContaining("pg_hba.conf rejects");
    }

    @Test
    @Order(1)
    void anonymousCallersAreCountedByTheAddressThatTheIngressSaw() throws IOException {
        List<HttpResponse<InputStream>> streams = new ArrayList<>();
        for (int claimed = 0; claimed < 21; claimed++) {
            streams.add(
                    production.container("gateway-2").stream(streamOf(match), "192.0.2." + claimed + ", 198.51.100.1"));
        }
        streams.add(production.container("gateway-2").stream(streamOf(match), "198.51.100.2"));

        assertThat(streams.stream().filter(stream -> stream.statusCode() != 200))
                .containsExactly(streams.get(20));
        for (var stream : streams) {
            stream.body().close();
        }
    }

    @Test
    @Order(2)
    void aGameIsPlayedAndTheGaugesFollowIt() {
        Container rules = production.container("rules");
        assertThat(rules.metric("alfonso_games_running")).isEqualTo(1);
        Container.await()
                .until(() -> production.container("ledger").metric("alfonso_money_held", MRV) == 2 * SmokeGame.STAKE);

        SmokeGame.finishAndAudit(match);

        assertThat(rules.metric("alfonso_games_running")).isZero();
        assertThat(rules.metric("alfonso_games_closing_age_seconds")).isZero();
        assertThat(production.container("ledger").metric("alfonso_money_imbalance", MRV))
                .isZero();
        assertThat(production.container("gateway").metric("alfonso_turn_seconds_count", "outcome=\"accepted\""))
                .isPositive();
    }

    @Test
    @Order(3)
    void aCashiersDepositShowsInTheActivity() {
        Api operator = production.operatorAt("gateway");
        JsonNode member = operator.send(
                        ApiRequest.post("/v1/staff", Map.of("name", "Urraca", "roles", List.of("cashier"))))
                .as(JsonNode.class);
        // The other gateway can know the key only from Kafka.
        Api cashier =
                production.operatorAt("gateway-2").as(member.required("key").asText());
        Container.await().until(() -> cashier.sendOnce(ApiRequest.get("/v1/me")).succeeded());

        cashier.deposit("Beatriz", "MRV", 5);

        Container.await()
                .untilAsserted(() -> assertThat(operator.list("/v1/activity", JsonNode.class))
                        .filteredOn(line -> line.path("staff").equals(member.required("id")))
                        .extracting(line -> line.path("target").asText())
                        .containsExactly("Beatriz"));
    }

    @Test
    @Order(3)
    void theFinishedGameShowsInTheEvents() {
        Api operator = production.operatorAt("gateway");

        Container.await()
                .untilAsserted(() -> assertThat(operator.list("/v1/events", JsonNode.class))
                        .filteredOn(event -> event.at("/data/game")
                                .asText()
                                .equals(match.id().toString()))
                        .extracting(event -> event.path("type").asText())
                        .contains("game.started", "game.settled"));
    }

    @Test
    @Order(3)
    void everySeriesThatAnAlertOrAPanelNamesIsThere() throws IOException {
        List<Monitoring.Selector> selectors = Monitoring.selectors();
        Container.await().untilAsserted(() -> {
            List<String> samples = production.containers().stream()
                    .flatMap(container -> container.scrape().stream())
                    .toList();
            assertThat(selectors).allMatch(selector -> samples.stream().anyMatch(selector::matches));
        });
        assertThat(production.containers())
                .allMatch(container -> container.metric("alfonso_consumer_lag_messages") >= 0);
    }

    @Test
    @Order(3)
    void aThrowIsOneTraceAndTheLastOneGoesOnToTheLedger() {
        List<String> aThrow = List.of(
                "gateway: command.act",
                "rules: process command.act",
                "dice: process dice.requested",
                "rules: process dice.rolled");
        List<String> theLast = Stream.concat(
                        aThrow.stream(), Stream.of("ledger: process game.ended", "rules: process game.settled"))
                .toList();

        Container.await()
                .untilAsserted(() -> assertThat(production.traces().chains()).contains(aThrow, theLast));
    }

    @Test
    @Order(3)
    void theLogsAreJsonWithTheGameAndWithoutSecrets() throws IOException {
        List<String> secrets = production.secrets().values().stream()
                .flatMap(secret -> secret.values().stream())
                .filter(value -> value.length() >= 64)
                .toList();
        Set<String> naming = new HashSet<>();
        for (Container container : production.containers()) {
            for (String line : Files.readAllLines(container.process().logFile())) {
                assertThat(line).doesNotContain(secrets);
                // The JVM's own warnings come before any logger.
                if (!line.startsWith("WARNING: ")
                        && new ObjectMapper()
                                .readTree(line)
                                .at("/mdc/game")
                                .asText()
                                .equals(match.id().toString())) {
                    naming.add(container.process().name().replace("-2", ""));
                }
            }
        }
        assertThat(naming).contains("lobby", "rules", "dice", "ledger");
    }

    @Test
    @Order(4)
    void sigtermEndsStreamsAndFinishesTheCallsUnderWay() throws IOException {
        Container gateway = production.container("gateway");
        String path = streamOf(SmokeGame.begin(players));
        var earlier = gateway.stream(path, "198.51.100.3");
        String body = "{\"name\": \"Leonor\"}";
        try (var slowCall = new Socket(gateway.host(), gateway.url().getPort())) {
            String head =
                    "PUT /v1/players/leonor HTTP/1.1\r\nHost: alfonso\r\nConnection: close\r\nAuthorization: Bearer %s\r\n"
                            + "Content-Type: application/json\r\nContent-Length: %d\r\n\r\n";
            slowCall.getOutputStream()
                    .write(head.formatted(production.operatorKey(), body.length())
                            .getBytes(UTF_8));

            gateway.process().signal(Signal.TERM);

            Container.await().until(() -> production.probe(gateway, "readinessProbe") == 503);
            var later = gateway.stream(path, "198.51.100.3");
            // Each read returns only if its stream is ended in good order.
            assertThat(new String(earlier.body().readAllBytes(), UTF_8)).contains("game.created");
            later.body().readAllBytes();
            Container.await()
                    .until(() -> Files.readString(gateway.process().logFile())
                            .contains("Waiting for HTTP requests to complete"));
            slowCall.getOutputStream().write(body.getBytes(UTF_8));
            assertThat(new String(slowCall.getInputStream().readAllBytes(), UTF_8))
                    .startsWith("HTTP/1.1 20");
        }
        Container.await().until(() -> !gateway.process().isAlive());
    }

    @Test
    @Order(5)
    void anOutageShowsInTheMetricsAndFailsNoLiveness() {
        Container ledger = production.container("ledger");
        List<Container> running = production.containers().stream()
                .filter(container -> container != production.container("gateway"))
                .toList();
        Runnable allAreLive =
                () -> assertThat(running).allMatch(container -> production.probe(container, "livenessProbe") == 200);

        production.kafka().broker().kill();
        ApiResponse deposit = production
                .operatorAt("gateway-2")
                .sendOnce(ApiRequest.post("/v1/players/Sancho/deposits", Map.of("currency", "MRV", "amount", 1)));
        assertThat(deposit.status()).as("%s", deposit).isEqualTo(504);
        assertThat(deposit.code()).isEqualTo("outcome-unknown");
        Container.await().until(() -> {
            allAreLive.run();
            return ledger.metric("alfonso_outbox_age_seconds") > Production.STALL_SECONDS + 2;
        });

        production.postgres().server().stop();
        Container.await().until(() -> ledger.metric("alfonso_database_up") == 0);
        Container.await().until(() -> production.probe(ledger, "readinessProbe") == 503);
        allAreLive.run();
    }

    /** A restore makes a new Cluster, and CloudNativePG gives each an authority of its own. */
    @Test
    @Order(6)
    void aRunningServiceTakesUpANewAuthorityForPostgres() throws IOException {
        production.postgres().server().stop();
        Container.await().until(() -> production.container("ledger-2").metric("alfonso_database_up") == 0);
        String authority = production.postgres().newAuthority();
        production.postgres().server().start();

        production.replaceMounted("ledger-2", "authorities/postgres.crt", authority);

        Container.await().until(() -> production.container("ledger-2").metric("alfonso_database_up") == 1);
        assertThat(production.container("ledger").metric("alfonso_database_up"))
                .as("with the old authority")
                .isZero();
    }

    private static String streamOf(GameSession game) {
        return "/v1/games/" + game.id() + "/stream";
    }
}
