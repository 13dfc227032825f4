package alfonso.system.api;

import static alfonso.system.fixtures.Checks.assertRefused;
import static alfonso.system.fixtures.Checks.eventually;
import static alfonso.system.fixtures.People.GBP;
import static alfonso.system.fixtures.People.auditor;
import static alfonso.system.fixtures.People.newPlayer;
import static alfonso.system.fixtures.People.operator;
import static org.assertj.core.api.Assertions.assertThat;

import alfonso.client.Api;
import alfonso.client.ApiRequest;
import alfonso.client.EventStream;
import alfonso.client.Transport;
import alfonso.gamelog.crypto.Hash;
import alfonso.local.stack.Service;
import alfonso.messages.access.StaffRole;
import alfonso.system.fixtures.Checks;
import alfonso.system.fixtures.ChessMatch;
import alfonso.system.fixtures.KafkaProbe;
import alfonso.system.fixtures.Member;
import alfonso.system.fixtures.Restarts;
import alfonso.system.fixtures.SharedStack;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A member's key, from its making to its end. */
class StaffKeysIT {
    private static final ApiRequest ME = ApiRequest.get("/v1/me");

    @Test
    void aKeyWorksAtEveryGatewayAtOnceAndOnlyItsHashIsKept() throws Exception {
        ApiRequest add =
                ApiRequest.post("/v1/staff", Map.of("name", " Leonor ", "roles", List.of("Floor", "cashier", "floor")));
        try (var kafka = new KafkaProbe()) {
            JsonNode member = Calls.json(operator().send(add));
            String key = member.get("key").asText();

            assertThat(gateways())
                    .allSatisfy(
                            gateway -> assertThat(gateway.as(key).sendOnce(ME).body())
                                    .isEqualTo(
                                            "{\"role\":\"staff\",\"id\":%s,\"name\":\"Leonor\",\"roles\":[\"cashier\",\"floor\"]}",
                                            member.get("id")));
            assertThat(Calls.json(operator().send(add))).isEqualTo(member);
            assertThat(auditor().list("/v1/staff", JsonNode.class).toString())
                    .contains(member.get("id").asText())
                    .doesNotContain(key, Hash.of(key).hex());
            assertThat(kafka.heard())
                    .map(ConsumerRecord::value)
                    .anyMatch(value -> value.contains(Hash.of(key).hex()))
                    .noneMatch(value -> value.contains(key));
        }
    }

    @Test
    void aRemovalEndsTheKeyItsStreamTokensAndItsStreams() {
        Member member = Member.with(StaffRole.AUDITOR);
        ApiRequest stream = ApiRequest.get(
                "/v1/players/" + newPlayer().id() + "/stream?token=" + Calls.streamTokenOf(member.api()));
        try (EventStream open = Streams.open(stream)) {
            assertThat(open.status()).isEqualTo(200);

            operator().send(ApiRequest.delete("/v1/staff/" + member.id())).orThrow();

            for (Api gateway : gateways()) {
                assertRefused(401, "unauthenticated", gateway.as(member.key()).sendOnce(ME));
                assertRefused(401, "unauthenticated", gateway.sendOnce(stream));
            }
            assertThat(open.toEnd().status()).isEqualTo(200);
        }
        assertThat(auditor().list("/v1/staff", JsonNode.class).toString()).doesNotContain(member.id());
    }

    @Test
    void whileTheBackOfficeIsDownStaffActAndGamesArePaidEvenThroughANewGateway(@TempDir Path secrets) {
        Member cashier = Member.with(StaffRole.CASHIER);
        Member removed = Member.with(StaffRole.CASHIER);
        operator().send(ApiRequest.delete("/v1/staff/" + removed.id())).orThrow();

        Restarts.whileFrozen(Service.BACKOFFICE, () -> {
            try (var gateway = new ExtraGateway(secrets, Map.of())) {
                Transport fresh = new Transport(List.of(gateway.url()));
                cashier.api().through(fresh).deposit(newPlayer().id(), GBP, 5);
                assertRefused(
                        401, "unauthenticated", removed.api().through(fresh).send(ME));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            ChessMatch duel = ChessMatch.start();
            duel.white().api().act(duel.id(), "resign");
            Checks.assertSettled(duel.match());
        });

        eventually(() -> assertThat(cashier.activity())
                .singleElement()
                .matches(line -> line.get("action").asText().equals("money.deposited")));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"name":"A","roles":["boss"]}    | each of roles must be one of accounts, cashier, floor, systems, auditor, not "boss"
            {"name":"A","roles":[]}          | roles must not be empty
            {"name":"A","roles":[null]}      | each of roles must be one of
            {"name":"A","roles":"floor"}     | roles must be a list of text
            {"name":" ","roles":["floor"]}   | name must be 1 to 64 characters
            {"name":"A"}                     | roles is required
            """)
    void aBadMemberIsRefusedByName(String body, String cause) {
        List<JsonNode> before = auditor().list("/v1/staff", JsonNode.class);

        assertThat(assertRefused(400, "invalid-request", operator().send(ApiRequest.post("/v1/staff", body)))
                        .detail())
                .startsWith(cause);
        assertThat(auditor().list("/v1/staff", JsonNode.class)).isEqualTo(before);
    }

    private static List<Api> gateways() {
        return SharedStack.get().addresses().gateways().stream()
                .map(url -> new Api(new Transport(List.of(url))))
                .toList();
    }
}
