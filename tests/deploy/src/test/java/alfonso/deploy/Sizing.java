package alfonso.deploy;

import static org.assertj.core.api.Assertions.assertThat;

import alfonso.client.Api;
import alfonso.client.GameSession;
import alfonso.client.NewTable;
import alfonso.client.PlayerSession;
import alfonso.local.process.Waiting;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Prints the peak memory in docs/deployment.md. It is a measurement, on Linux, and runs only when it is named. */
class Sizing {

    private static final int TABLES = 24;
    private static final int TURNS = 5000;

    private volatile boolean playing = true;

    @Test
    void measure() throws Exception {
        try (Production production = new Production()) {
            production.startAsImages();
            Api operator = production.operatorAt("gateway");
            List<CompletableFuture<Void>> tables = IntStream.range(0, TABLES)
                    .mapToObj(table ->
                            CompletableFuture.runAsync(() -> play(operator, table), work -> new Thread(work).start()))
                    .toList();
            while (turns(production) < TURNS && tables.stream().noneMatch(CompletableFuture::isDone)) {
                Waiting.pause(Duration.ofSeconds(2));
            }

            assertThat(tables).noneMatch(CompletableFuture::isDone);
            for (Container container : production.containers()) {
                System.out.printf("%-8s %s%n", container.process().name(), peakMemory(container));
            }
            playing = false;
            tables.forEach(CompletableFuture::join);
        }
    }

    private void play(Api operator, int table) {
        List<PlayerSession> players = IntStream.range(0, 7)
                .mapToObj(seat -> PlayerSession.registered(operator, "p" + table + "-" + seat, "Player"))
                .toList();
        players.forEach(player -> operator.deposit(player.id(), "MRV", 1_000_000));
        var choice = new Random(table);
        while (playing) {
            GameSession match =
                    GameSession.seat(NewTable.of("escaques", "MRV", 1).size(7).turnSeconds(300), players);
            var game = match.awaitTurn();
            while (playing && game.result() == null) {
                game = match.playTurn(game, choice);
            }
        }
    }

    private static double turns(Production production) {
        return production.container("gateway").metric("alfonso_turn_seconds_count", "outcome=\"accepted\"");
    }

    private static String peakMemory(Container container) throws IOException {
        Path status = Path.of("/proc/" + container.process().handle().pid(), "status");
        return Files.readAllLines(status).stream()
                .filter(line -> line.startsWith("VmHWM"))
                .findFirst()
                .orElseThrow();
    }
}
