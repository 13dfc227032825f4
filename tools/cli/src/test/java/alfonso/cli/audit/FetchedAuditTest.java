package alfonso.cli.audit;

import static alfonso.cli.CliRun.KEYS;
import static alfonso.cli.CliRun.log;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import alfonso.cli.CliRun;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Locale;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code audit --url}, against a stand-in for the gateway's two routes. */
class FetchedAuditTest {

    private static final String GAME = "2d10bc60-e19e-4b92-ad8b-a0b900f6f6f3";
    private static final String LOG_PATH = "/v1/games/" + GAME + "/log";

    private final Map<String, Path> served = new ConcurrentHashMap<>(Map.of("/v1/keys", KEYS, LOG_PATH, log("azar")));
    private final Map<String, String> authorisations = new ConcurrentHashMap<>();
    private final Queue<Refusal> refusals = new ConcurrentLinkedQueue<>();
    private HttpServer server;

    private record Refusal(int status, String retryAfter) {}

    @BeforeEach
    void start() throws IOException {
        server = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
        server.createContext("/", this::answer);
        server.start();
    }

    @AfterEach
    void stop() {
        server.stop(0);
    }

    @Test
    void theLogAndTheKeysAreFetched() throws IOException {
        CliRun run = CliRun.of("audit", "--url", url() + "/", "--game", GAME.toUpperCase(Locale.ROOT), "--json");

        assertThat(run.exit()).isZero();
        assertThat(run.json().get("file").asText()).isEqualTo(url() + LOG_PATH);
    }

    @Test
    void pinnedKeysAreUsedAndNoneAreFetched(@TempDir Path folder) throws IOException {
        Path renamed = Files.writeString(
                folder.resolve("keys.json"), Files.readString(KEYS).replace("dice-", "old-"));

        CliRun run = CliRun.of("audit", "--url", url(), "--game", GAME, "--keys", renamed);

        assertThat(run.out()).contains("invalid at event 2", "not in the key set");
        assertThat(authorisations).containsOnlyKeys(LOG_PATH);
    }

    @Test
    void theValidLogOfAnotherGameDoesNotPass() {
        served.put(LOG_PATH, log("escaques-void"));

        CliRun run = CliRun.of("audit", "--url", url(), "--game", GAME);

        assertThat(run.exit()).isEqualTo(1);
        assertThat(run.out()).contains("this is not the log of game " + GAME);
    }

    @Test
    void aRefusalIsUnreadableAndSaysWhy() {
        served.remove(LOG_PATH);

        CliRun run = CliRun.of("audit", "--url", url(), "--game", GAME);

        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.out()).contains("unreadable: the gateway answered 404: no such game", "needs --key-file");
    }

    @Test
    void aTokenIsSentForAPrivateGameAndNeverShown(@TempDir Path folder) throws IOException {
        Path key = Files.writeString(folder.resolve("auditor.key"), "abc.123\r\n");
        assertThat(CliRun.of("audit", "--url", url(), "--game", GAME, "--key-file", key)
                        .exit())
                .isZero();
        assertThat(authorisations).containsEntry(LOG_PATH, "Bearer abc.123");

        Files.writeString(key, "abc.123\nX-Other: 1");
        assertThat(CliRun.of("audit", "--url", url(), "--game", GAME, "--key-file", key)
                        .err())
                .contains("one bearer token")
                .doesNotContain("abc");
    }

    @Test
    void aGameIdCannotChangeThePath() {
        assertThat(CliRun.of("audit", "--url", url(), "--game", "../keys").err())
                .contains("--game must be a game's id");
        assertThat(authorisations).isEmpty();
    }

    @Test
    void aGatewayMayBeBehindAPathPrefix() {
        served.clear();
        served.putAll(Map.of("/games/v1/keys", KEYS, "/games" + LOG_PATH, log("azar")));

        assertThat(CliRun.of("audit", "--url", url() + "/games/", "--game", GAME)
                        .out())
                .startsWith(url() + "/games" + LOG_PATH + ": valid");
    }

    @Test
    void reconcileKeepsThePrefixAndSaysThatAmountsAreMinorUnits(@TempDir Path folder) throws IOException {
        Path empty = Files.writeString(folder.resolve("page.json"), "{\"items\":[]}");
        Path key = Files.writeString(folder.resolve("auditor.key"), "\ufeffabc");
        served.put("/games/v1/keys", KEYS);
        Stream.of("games", "ledger/journal", "ledger/accounts").forEach(list -> served.put("/games/v1/" + list, empty));

        CliRun run = CliRun.of("reconcile", "--url", url() + "/games/", "--key-file", key);

        assertThat(run.out()).contains("minor units", "everything agrees");
        assertThat(authorisations).containsEntry("/games/v1/ledger/journal", "Bearer abc");
    }

    @Test
    void aBusyGatewayIsAskedAgainWhenItSays() {
        refusals.add(new Refusal(429, "2"));
        refusals.add(new Refusal(503, "Thu, 01 Jan 2026 00:00:00 GMT"));
        long start = System.nanoTime();

        CliRun run = CliRun.of("audit", "--url", url(), "--game", GAME);

        assertThat(run.exit()).isZero();
        assertThat(Duration.ofNanos(System.nanoTime() - start)).isGreaterThan(Duration.ofSeconds(3));
    }

    @Test
    void aLongWaitIsLeftToTheUser() {
        refusals.add(new Refusal(429, "3600"));

        CliRun run = CliRun.of("audit", "--url", url(), "--game", GAME, "--keys", KEYS);

        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.out()).contains("answered 429 (try again in 3600 seconds)");
    }

    private String url() {
        return "http://127.0.0.1:" + server.getAddress().getPort();
    }

    private void answer(HttpExchange exchange) throws IOException {
        String path = exchange.getRequestURI().getPath();
        authorisations.put(path, String.valueOf(exchange.getRequestHeaders().getFirst("Authorization")));
        Refusal refusal = refusals.poll();
        if (refusal != null) {
            exchange.getResponseHeaders().set("Retry-After", refusal.retryAfter());
            exchange.sendResponseHeaders(refusal.status(), -1);
            exchange.close();
            return;
        }
        Path file = served.get(path);
        byte[] body = file == null ? "{\"detail\":\"no such game\"}".getBytes(UTF_8) : Files.readAllBytes(file);
        exchange.sendResponseHeaders(file == null ? 404 : 200, body.length);
        try (OutputStream out = exchange.getResponseBody()) {
            out.write(body);
        }
    }
}
