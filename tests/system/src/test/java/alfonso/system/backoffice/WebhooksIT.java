package alfonso.system.backoffice;

import static alfonso.system.fixtures.Checks.assertRefused;
import static alfonso.system.fixtures.Checks.eventually;
import static alfonso.system.fixtures.People.GBP;
import static alfonso.system.fixtures.People.auditor;
import static alfonso.system.fixtures.People.fundedPlayers;
import static alfonso.system.fixtures.People.newPlayer;
import static alfonso.system.fixtures.People.operator;
import static org.assertj.core.api.Assertions.assertThat;

import alfonso.client.ApiRequest;
import alfonso.client.ApiResponse;
import alfonso.client.GameSession;
import alfonso.client.PlayerSession;
import alfonso.local.stack.Service;
import alfonso.system.fixtures.AtOnce;
import alfonso.system.fixtures.KafkaProbe;
import alfonso.system.fixtures.Receiver;
import alfonso.system.fixtures.SampleTables;
import alfonso.system.fixtures.SuperuserSql;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The feed of events, its way to the operator's own endpoints, and the reports that follow the same messages. */
class WebhooksIT {
    private final Receiver receiver = new Receiver();

    @AfterEach
    void removeWebhooks() {
        operator()
                .list("/v1/webhooks", JsonNode.class)
                .forEach(webhook -> operator().send(ApiRequest.delete(pathOf(webhook))));
        receiver.close();
    }

    @Test
    void everyTypeOfEventIsSentAsTheFeedHasItAndSigned() throws IOException {
        String secret = receiver.start().register(operator()).get("secret").asText();
        List<PlayerSession> players = fundedPlayers(2);
        String loser = players.get(0).id();
        GameSession match = GameSession.seat(
                SampleTables.chess().invite(List.of(players.get(1).id())), players);
        match.awaitTurn();
        players.get(0).api().act(match.id(), "resign");

        eventually(() -> assertThat(receiver.callsAbout(match.id()))
                .map(call -> call.event().get("type").asText())
                .contains("table.invited", "transfer.posted", "game.started", "turn.waiting", "game.settled"));
        assertThat(receiver.callsAbout(loser))
                .anyMatch(call -> call.event().at("/data/change").asText().equals("registered"));
        assertThat(receiver.callsAbout("game.settled"))
                .filteredOn(call -> call.body().contains(loser))
                .singleElement()
                .satisfies(call -> {
                    assertThat(call.event().at("/data/seats").findValuesAsText("paid"))
                            .containsExactly("0", "198");
                    assertThat(call.event().at("/data/result/reason").asText()).isEqualTo("resignation");
                });
        List<Receiver.Call> calls = receiver.calls();
        assertThat(calls)
                .allMatch(call -> call.isSignedWith(secret)
                        && call.headers()
                                .firstValue("webhook-id")
                                .orElseThrow()
                                .equals(call.event().get("id").asText()));
        assertThat(auditor()
                        .send(ApiRequest.get("/v1/events?order=newest&limit=200"))
                        .asPageOf(JsonNode.class)
                        .items())
                .containsAll(calls.stream().map(Receiver.Call::event).toList());
    }

    @Test
    void aFailedDeliveryIsListedRetriedAndCanBeSentAgain() throws IOException {
        String webhook = pathOf(receiver.start().answering(500).register(operator(), "transfer.posted"));
        UUID transfer = operator().deposit(newPlayer().id(), GBP, 1).id();
        eventually(() -> assertThat(auditor().list(webhook + "/deliveries?status=pending", JsonNode.class))
                .anyMatch(delivery -> delivery.path("lastStatus").asInt() == 500));

        receiver.answering(200);
        eventually(() -> assertThat(auditor().list(webhook + "/deliveries", JsonNode.class))
                .allMatch(delivery -> delivery.get("status").asText().equals("delivered")));
        int sent = receiver.callsAbout(transfer).size();
        String event = receiver.callsAbout(transfer).get(0).event().get("id").asText();
        operator()
                .send(ApiRequest.post(webhook + "/deliveries/" + event + "/redelivery", ""))
                .orThrow();

        eventually(() -> assertThat(receiver.callsAbout(event)).hasSize(sent + 1));
        assertThat(receiver.calls())
                .allMatch(call -> call.event().get("type").asText().equals("transfer.posted"));
    }

    @Test
    void aDeliveryThatIsThreeDaysOldIsGivenUp() {
        String webhook = pathOf(receiver.register(operator(), "player.changed"));
        newPlayer();
        eventually(() -> assertThat(auditor().list(webhook + "/deliveries", JsonNode.class))
                .isNotEmpty());

        SuperuserSql.on(Service.BACKOFFICE).run("update deliveries set queued_at = now() - interval '3 days'");

        eventually(() -> assertThat(auditor().list(webhook + "/deliveries?status=failed", JsonNode.class))
                .anyMatch(delivery -> delivery.get("lastError").asText().contains("Connect")));
    }

    @Test
    void bothSecretsSignDuringAnOverlapAndNoStoreHasEither() throws Exception {
        try (var kafka = new KafkaProbe()) {
            JsonNode webhook = receiver.start().register(operator());
            String first = webhook.get("secret").asText();
            String second = changeSecret(webhook, 3600);
            assertThat(nextCall()).matches(call -> call.isSignedWith(first) && call.isSignedWith(second));

            String third = changeSecret(webhook, 0);
            assertThat(nextCall())
                    .matches(call ->
                            call.isSignedWith(third) && !call.isSignedWith(second) && !call.isSignedWith(first));
            assertThat(kafka.heard())
                    .map(ConsumerRecord::value)
                    .anyMatch(value -> value.contains(webhook.get("url").asText()))
                    .noneMatch(value -> value.contains("whsec_"));
        }
    }

    @Test
    void anEndpointThatHangsDelaysNoOther() throws IOException {
        try (var hanging = new Receiver().answering(0).start()) {
            String stuck = pathOf(hanging.register(operator()));
            receiver.start().register(operator());
            String player = newPlayer().id();
            eventually(() -> assertThat(hanging.calls()).isNotEmpty());
            AtOnce.rounds(40, 8, round -> operator().deposit(player, GBP, 1));

            eventually(() -> assertThat(receiver.callsAbout(player)).hasSize(41));
            assertThat(hanging.calls())
                    .as("all that it is sent before its first attempts time out")
                    .hasSizeLessThan(41);
            assertThat(auditor().list(stuck + "/deliveries?status=delivered", JsonNode.class))
                    .isEmpty();
        }
    }

    @Test
    void aReportIsRefusedWhileAMessageThatItMayNeedIsParked() {
        String parked = "/v1/services/backoffice/parked";
        SuperuserSql.on(Service.BACKOFFICE)
                .run(
                        "insert into parked_messages (topic, partition, kafka_offset, type, payload, reason, parked_at) values ('game-events', 0, 0, '', '', '', now())");
        ApiResponse report = auditor().sendOnce(ApiRequest.get("/v1/reports/revenue"));
        auditor()
                .list(parked, JsonNode.class)
                .forEach(message -> operator().send(ApiRequest.delete(parked + "/" + message.get("id"))));

        assertThat(assertRefused(503, "unavailable", report).detail()).contains("parked");
        auditor().send(ApiRequest.get("/v1/reports/revenue")).orThrow();
    }

    /** Each is refused by its text, and none is dialled. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"url":"ftp://127.0.0.1/"}                         | url must begin with https://
            {"url":"127.0.0.1:9090"}                           | url must begin with https://
            {"url":"http://127.0.0.1:99999/"}                  | url must name a host
            {"url":"http://a b/"}                              | url is malformed
            {"url":"http://ana:secret@127.0.0.1/"}             | url must not hold a user
            {"url":"http://127.0.0.1/","types":["game.over"]}  | each of types must be one of game.started
            {"url":"http://127.0.0.1/","types":[]}             | types must not be empty
            """)
    void aBadWebhookIsRefusedByName(String body, String cause) {
        assertThat(assertRefused(400, "invalid-request", operator().send(ApiRequest.post("/v1/webhooks", body)))
                        .detail())
                .startsWith(cause);
        assertThat(auditor().list("/v1/webhooks", JsonNode.class)).isEmpty();
    }

    private Receiver.Call nextCall() {
        String player = newPlayer().id();
        eventually(() -> assertThat(receiver.callsAbout(player)).isNotEmpty());
        return receiver.callsAbout(player).get(0);
    }

    private static String changeSecret(JsonNode webhook, int overlapSeconds) {
        return operator()
                .send(ApiRequest.post(pathOf(webhook) + "/secret", Map.of("overlapSeconds", overlapSeconds)))
                .as(JsonNode.class)
                .get("secret")
                .asText();
    }

    private static String pathOf(JsonNode webhook) {
        return "/v1/webhooks/" + webhook.get("id").asText();
    }
}
