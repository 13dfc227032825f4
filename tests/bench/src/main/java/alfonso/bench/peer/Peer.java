package alfonso.bench.peer;

import alfonso.messages.json.Json;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;

/** boardgame.io on PostgreSQL, the nearest open game server. Its game and its load driver are in tests/bench/peer. */
public final class Peer {

    /** Its speed with {@code games} simultaneous matches, the number that suited it best, and with one. */
    public record Result(double turnsPerSecond, int games, double loneP50Ms) {}

    private Peer() {}

    /** Installs its packages unless they are up to date. Call it early, so that a missing Node.js wastes no run. */
    public static void requireInstalled(Consumer<String> progress) {
        Node.run(List.of("node", "--version"), progress);
        if (changedAt("node_modules/.package-lock.json") < changedAt("package-lock.json")) {
            progress.accept("Installing boardgame.io");
            Node.run(List.of("npm", "ci", "--loglevel=error"), progress);
        }
    }

    /** Runs it on a PostgreSQL server of its own, with fsync on, and leaves nothing running. */
    public static List<Result> measure(int movesPerGame, Duration window, int runs, Consumer<String> progress) {
        requireInstalled(progress);
        progress.accept("Starting boardgame.io and its PostgreSQL");
        try (var server = new PeerServer()) {
            String figures = Node.run(
                    List.of(
                            "node",
                            "driver.js",
                            String.valueOf(server.start()),
                            String.valueOf(movesPerGame),
                            String.valueOf(window.toMillis()),
                            String.valueOf(runs)),
                    progress);
            return List.of(Json.read(figures, Result[].class));
        }
    }

    private static long changedAt(String file) {
        return Node.FOLDER.resolve(file).toFile().lastModified();
    }
}
