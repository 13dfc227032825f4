package alfonso.system.api;

import static alfonso.system.fixtures.Checks.logged;
import static alfonso.system.fixtures.People.GBP;
import static alfonso.system.fixtures.People.anyone;
import static alfonso.system.fixtures.People.fundedPlayers;
import static alfonso.system.fixtures.People.operator;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import alfonso.client.ApiRequest;
import alfonso.client.ApiResponse;
import alfonso.client.EventStream;
import alfonso.client.GameSession;
import alfonso.client.PlayerSession;
import alfonso.client.Transport;
import alfonso.gamelog.crypto.Seed;
import alfonso.gamelog.event.DiceRevealed;
import alfonso.gamelog.referee.GameDocument;
import alfonso.gamelog.referee.Status;
import alfonso.local.process.SecretFile;
import alfonso.system.fixtures.KafkaProbe;
import alfonso.system.fixtures.SampleTables;
import alfonso.system.fixtures.SharedStack;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Whoever knows the server seed of a running game knows its rolls. */
class ServerSeedIT {
    @Test
    void theServerSeedIsNowhereUntilTheGameHasEnded() throws Exception {
        try (var kafka = new KafkaProbe()) {
            GameSession match = GameSession.seatWithSeeds(SampleTables.of("escaques"), fundedPlayers(7))
                    .revealSeeds();
            GameDocument running = match.play(10, new Random(1));
            assertThat(running.status()).isEqualTo(Status.RUNNING);

            String answers = answersAbout(match, running);
            String messages = textOf(kafka);
            String metrics = metrics();
            operator().voidGame(match.id(), "A test");
            match.awaitClosed();
            Seed seed = logged(match, DiceRevealed.class).get(0).serverSeed();

            // Each haystack is the real thing, and the search finds the seed where it belongs.
            assertThat(answers).contains(seed.commitment().hex());
            assertThat(messages).contains(seed.commitment().hex(), "dice.rolled");
            assertThat(metrics).contains("http_server_requests");
            assertThat(holds(textOf(kafka), seed)).isTrue();

            Map.of(
                            "the answers before the end", answers,
                            "the messages before the end", messages,
                            "the metrics before the end", metrics,
                            "the metrics", metrics(),
                            "the services' logs", logs())
                    .forEach((place, text) -> assertThat(holds(text, seed))
                            .as("the seed is in %s", place)
                            .isFalse());
        }
    }

    /** As hex in either case, or as base64. Half of it counts too. */
    private static boolean holds(String text, Seed seed) {
        byte[] start = HexFormat.of().parseHex(seed.hex(), 0, 30);
        return Stream.of(
                        seed.hex().substring(0, 32),
                        seed.hex().substring(32),
                        seed.hex().substring(0, 32).toUpperCase(Locale.ROOT),
                        Base64.getEncoder().encodeToString(start),
                        Base64.getUrlEncoder().encodeToString(start),
                        Base64.getEncoder()
                                .encodeToString(seed.hex().substring(0, 30).getBytes(UTF_8)))
                .anyMatch(text::contains);
    }

    /** Every GET that the API has, as the operator, and the inputs of a player. */
    private static String answersAbout(GameSession match, GameDocument running) {
        PlayerSession player = match.at(running, running.turn().seat()).orElseThrow();
        String game = "/v1/games/" + match.id();
        List<ApiResponse> answers = new ArrayList<>();
        for (Documents.Operation operation : new Documents().operations()) {
            if (operation.name().startsWith("GET ") && !operation.name().endsWith("/stream")) {
                String path = operation
                        .name()
                        .substring("GET ".length())
                        .replace("{id}", match.id().toString())
                        .replace("{player}", player.id())
                        .replace("{rules}", running.rules())
                        .replace("{code}", running.currency())
                        .replace("{currency}", running.currency())
                        .replace("{tile}", "entries/000.p/1")
                        .replace("{service}", "dice");
                answers.add(operator().send(ApiRequest.get(path)));
            }
        }
        answers.add(anyone().send(ApiRequest.get(game + "?at=2")));
        answers.add(player.api().send(ApiRequest.post(game + "/seed", Map.of("seed", SecretFile.randomHex()))));
        answers.add(player.api().send(ApiRequest.post(game + "/actions", Map.of("action", "nonsense"))));
        answers.add(player.api()
                .send(ApiRequest.post(game + "/actions", Map.of("action", "roll")))
                .orThrow());
        ApiRequest news = Calls.signed(ApiRequest.get("/v1/players/" + player.id() + "/stream"), Calls.tokenOf(player));
        try (EventStream log = Streams.open(ApiRequest.get(game + "/stream"));
                EventStream hints = Streams.open(news)) {
            match.play(7, new Random(2));
            operator().deposit(player.id(), GBP, 1);
            return answers.stream()
                            .map(answer -> answer.headers().map() + answer.body())
                            .collect(Collectors.joining())
                    + Streams.until(log, "game")
                    + Streams.until(hints, "balance-changed");
        }
    }

    private static String textOf(KafkaProbe kafka) {
        return kafka.heard().stream()
                .map(record -> record.key() + KafkaProbe.headersOf(record) + record.value())
                .collect(Collectors.joining());
    }

    private static String metrics() {
        return SharedStack.get().addresses().replicas().stream()
                .map(replica -> new Transport(List.of(replica.managementUrl())))
                .flatMap(management -> Stream.of("/q/metrics", "/q/health")
                        .map(path ->
                                management.send(ApiRequest.get(path)).orThrow().body()))
                .collect(Collectors.joining());
    }

    private static String logs() throws IOException {
        StringBuilder text = new StringBuilder();
        try (var files = Files.list(SharedStack.get().home().folder("logs"))) {
            for (Path file : files.toList()) {
                text.append(new String(Files.readAllBytes(file), UTF_8));
            }
        }
        assertThat(text.indexOf("dice 1.0.0"))
                .as("the dice service's first line")
                .isNotNegative();
        return text.toString();
    }
}
