package alfonso.system.register;

import static alfonso.system.fixtures.Checks.assertRefused;
import static alfonso.system.fixtures.Checks.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import alfonso.client.Api;
import alfonso.client.ApiRequest;
import alfonso.client.ApiResponse;
import alfonso.client.GameSession;
import alfonso.client.NewTable;
import alfonso.client.PlayerSession;
import alfonso.gamelog.referee.GameDocument;
import alfonso.gamelog.register.Receipt;
import alfonso.gamelog.register.RegisterEntry;
import alfonso.system.fixtures.Checks;
import alfonso.system.fixtures.Cli;
import alfonso.system.fixtures.People;
import alfonso.system.fixtures.SampleTables;
import alfonso.system.fixtures.SharedStack;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The shared stack's register, with all that the other tests have done to it. */
class RegisterIT {
    @TempDir
    Path folder;

    @Test
    void aGameHasAReceiptForItsOpeningAndThenForItsEnd() throws IOException {
        List<PlayerSession> players =
                List.of(People.fundedPlayer(People.EUR, 1000), People.fundedPlayer(People.EUR, 1000));
        GameSession match = GameSession.seat(NewTable.of("welschschach", People.EUR, 100), players);
        ApiRequest call = ApiRequest.get("/v1/games/" + match.id() + "/receipt");
        Api player = players.get(0).api();
        Checks.awaitReceipt(match.id());
        assertThat(Receipt.parse(player.send(call).body()).entry())
                .isEqualTo(RegisterEntry.opening(match.events().get(0)));

        People.operator().voidGame(match.id(), "A test");
        eventually(
                () -> assertThat(Receipt.parse(player.send(call).body()).entry().reason())
                        .isEqualTo("void"));

        Path receipt =
                Files.writeString(folder.resolve("receipt"), player.send(call).body());
        assertThat(Cli.run("audit", "--receipt", receipt, "--url", gateway(), "--key-file", auditorKey())
                        .assertExit(0)
                        .out())
                .contains("The log is valid");
        assertRefused(404, "not-found", People.anyone().send(call));
        assertThat(People.anyone()
                        .send(ApiRequest.get("/v1/logs?games=" + match.id()))
                        .orThrow()
                        .body())
                .isEmpty();
    }

    @Test
    void aTileMayBeCachedForGoodAndOneThatDoesNotExistYetMayNot() {
        GameSession match = GameSession.seat(SampleTables.of("azar"), People.fundedPlayers(2));
        match.playOut(new Random(1));
        ApiRequest first = ApiRequest.get("/v1/register/tile/0/000.p/1");
        Checks.awaitReceipt(match.id());
        ApiResponse future = People.anyone().send(ApiRequest.get("/v1/register/tile/entries/x900/000"));

        assertThat(People.anyone().send(first).headers().allValues("Cache-Control"))
                .containsExactly("public, max-age=31536000, immutable");
        assertRefused(404, "not-found", future);
        assertThat(future.headers().allValues("Cache-Control")).containsExactly("no-store");
    }

    @Test
    void manyLogsComeInOneAnswerWhateverTheirLength() {
        // Together they are longer than one part of an answer.
        NewTable bots = NewTable.of("escaques", "MRV", 1)
                .options(Map.of("rounds", 20))
                .bots(6)
                .autoRoll();
        List<UUID> asked = new ArrayList<>();
        for (long events = 0; events <= 2000; ) {
            GameDocument game = GameSession.seat(bots, List.of(People.guest())).awaitClosed();
            asked.add(game.id());
            events += game.seq();
        }
        String list = asked.stream().map(UUID::toString).collect(Collectors.joining(",", UUID.randomUUID() + ",", ""));

        assertThat(People.auditor()
                        .send(ApiRequest.get("/v1/logs?games=" + list))
                        .orThrow()
                        .body())
                .isEqualTo(asked.stream().map(People.auditor()::log).collect(Collectors.joining()));
        assertRefused(400, "invalid-request", People.auditor().send(ApiRequest.get("/v1/logs?games=one,two")));
        assertRefused(400, "invalid-request", People.auditor().send(ApiRequest.get("/v1/logs")));
    }

    private static URI gateway() {
        return SharedStack.get().addresses().gateways().get(0);
    }

    private static Path auditorKey() {
        return SharedStack.get().home().path().resolve("auditor.key");
    }
}
