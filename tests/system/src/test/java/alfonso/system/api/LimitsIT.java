package alfonso.system.api;

import static alfonso.system.fixtures.Checks.assertRefused;
import static alfonso.system.fixtures.Checks.eventually;
import static alfonso.system.fixtures.People.GBP;
import static alfonso.system.fixtures.People.fundedPlayer;
import static alfonso.system.fixtures.People.newId;
import static alfonso.system.fixtures.People.newPlayer;
import static alfonso.system.fixtures.People.operator;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import alfonso.client.ApiRequest;
import alfonso.client.ApiResponse;
import alfonso.client.EventStream;
import alfonso.client.PlayerSession;
import alfonso.system.fixtures.SampleTables;
import alfonso.system.fixtures.SharedStack;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each stated limit, from both sides. The limits on calls a second are in {@link GatewaySettingsIT}. */
class LimitsIT {
    private static final int LARGEST_BODY = 64 * 1024;

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aBodyMayHave64KiB(boolean lengthStated) throws Exception {
        assertThat(putPlayer(LARGEST_BODY, lengthStated).status()).isEqualTo(200);
        assertRefused(413, "too-large", putPlayer(LARGEST_BODY + 1, lengthStated));
    }

    @Test
    void aBodyMayHave16Levels() {
        // No request is that deep, so one that passes the limit is refused for its member.
        assertThat(refusalOfLevels(16)).contains("name must be text");
        assertThat(refusalOfLevels(17)).contains("depth", "16");
        assertThat(refusalOfLevels(20_000)).contains("depth", "16");
    }

    @Test
    void aNameMayHave64CodePoints() {
        String name = "🎲".repeat(64);
        assertThat(operator().putPlayer(newId(), name).name()).isEqualTo(name);
        assertRefused(400, "invalid-request", () -> operator().putPlayer(newId(), name + "a"));
    }

    @ParameterizedTest
    @CsvSource({"stake, 1, 1000000000", "turnSeconds, 1, 604800"})
    void aTablesNumbersHaveTheirRanges(String member, long least, long most) {
        for (long value : List.of(least, most)) {
            operator()
                    .cancel(operator()
                            .open(SampleTables.chess().with(member, value))
                            .id());
        }
        for (long value : List.of(least - 1, most + 1)) {
            assertRefused(
                    400,
                    "invalid-request",
                    () -> operator().open(SampleTables.chess().with(member, value)));
        }
    }

    @Test
    void anAmountMayBeAMillionMillion() {
        long most = 1_000_000_000_000L;
        String player = fundedPlayer(GBP, most).id();
        assertRefused(400, "invalid-request", () -> operator().deposit(player, GBP, most + 1));
        assertThat(operator().withdraw(player, GBP, most).amount()).isEqualTo(most);
    }

    @Test
    void aPageHas50ItemsAndMayHave200() {
        String player = newPlayer().id();
        IntStream.range(0, 201).parallel().forEach(unused -> operator().deposit(player, "MRV", 1));
        String statement = "/v1/players/" + player + "/entries";

        assertThat(Calls.json(operator().send(ApiRequest.get(statement))).get("items"))
                .hasSize(50);
        JsonNode first = Calls.json(operator().send(ApiRequest.get(statement + "?limit=200")));
        assertThat(first.get("items")).hasSize(200);
        JsonNode last = Calls.json(operator()
                .send(ApiRequest.get(statement + "?cursor=" + first.get("next").asText())));
        assertThat(last.get("items")).hasSize(1);
        assertThat(last.has("next")).isFalse();
    }

    @Test
    void everyListRefusesAPageOf201() {
        String player = newPlayer().id();
        assertThat(new Documents().operations())
                .filteredOn(operation -> operation
                        .definition()
                        .path("parameters")
                        .findValuesAsText("name")
                        .contains("limit"))
                .map(operation -> operation
                        .name()
                        .substring("GET ".length())
                        .replace("{player}", player)
                        .replace("{rules}", "azar")
                        .replace("{id}", UUID.randomUUID().toString())
                        .replace("{service}", "dice"))
                .isNotEmpty()
                .allSatisfy(path ->
                        assertRefused(400, "invalid-request", operator().send(ApiRequest.get(path + "?limit=201"))));
    }

    @Test
    void aPlayerMayHave20OpenTablesAndTickets() {
        PlayerSession player = fundedPlayer();
        ApiRequest ask = ApiRequest.post("/v1/tickets", Map.of("rules", "azar", "currency", GBP, "stake", 181));
        String ticket = Calls.json(player.api().send(ask)).get("id").asText();
        Supplier<UUID> open = () -> player.api().open(SampleTables.chess()).id();
        List<UUID> tables = Stream.generate(open).limit(19).toList();

        assertRefused(409, "limit-reached", open::get);
        assertRefused(409, "limit-reached", player.api().send(ask.withoutKey()));
        player.api().send(ApiRequest.delete("/v1/tickets/" + ticket)).orThrow();
        player.api().cancel(open.get());
        tables.forEach(player.api()::cancel);
    }

    @Test
    void aPlayerMayHave20StreamsAndGetsAPlaceBackByHangingUp() {
        PlayerSession player = newPlayer();
        ApiRequest news = Calls.signed(ApiRequest.get("/v1/players/" + player.id() + "/stream"), Calls.tokenOf(player));
        List<EventStream> streams =
                Stream.generate(() -> Streams.open(news)).limit(21).toList();
        try {
            assertThat(streams.subList(0, 20)).allMatch(stream -> stream.status() == 200);
            assertThat(streams.get(20).status()).isEqualTo(409);
            assertRefused(409, "limit-reached", streams.get(20).toEnd());

            streams.get(0).close();
            eventually(() -> {
                try (EventStream again = Streams.open(news)) {
                    assertThat(again.status()).isEqualTo(200);
                }
            });
        } finally {
            streams.forEach(EventStream::close);
        }
    }

    private static String refusalOfLevels(int levels) {
        String body = "{\"name\":" + "[".repeat(levels - 1) + "]".repeat(levels - 1) + "}";
        return assertRefused(400, "invalid-request", operator().send(ApiRequest.put("/v1/players/" + newId(), body)))
                .detail();
    }

    private static ApiResponse putPlayer(int bytes, boolean lengthStated) throws IOException, InterruptedException {
        byte[] body = ("%" + bytes + "s").formatted("{\"name\":\"Ana\"}").getBytes(UTF_8);
        String path = "/v1/players/" + newId();
        var request = HttpRequest.newBuilder(Calls.gateway().resolve(path))
                .version(HttpClient.Version.HTTP_1_1)
                .timeout(Duration.ofMinutes(1))
                .header("Authorization", "Bearer " + SharedStack.get().secrets().operatorKey())
                .PUT(
                        lengthStated
                                ? HttpRequest.BodyPublishers.ofByteArray(body)
                                : HttpRequest.BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(body)));
        var response = HttpClient.newHttpClient().send(request.build(), HttpResponse.BodyHandlers.ofString());
        return new ApiResponse(ApiRequest.put(path, ""), response.statusCode(), response.headers(), response.body());
    }
}
