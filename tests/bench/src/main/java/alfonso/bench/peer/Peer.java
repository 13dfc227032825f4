package alfonso.bench.peer;

import alfonso.bench.report.LoadPoint;
import alfonso.messages.json.Json;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;

/** The open game servers that we compare with, each on PostgreSQL. Their games and load driver are in tests/bench/peer. */
public enum Peer {
    BOARDGAME_IO("boardgame.io"),
    COLYSEUS("Colyseus");

    private final String title;

    Peer(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }

    String folder() {
        return title.toLowerCase(Locale.ROOT);
    }

    /** Installs its packages unless they are up to date. Call it early, so that a missing Node.js wastes no run. */
    public static void requireInstalled(Consumer<String> progress) {
        Node.run(List.of("node", "--version"), progress);
        if (changedAt("node_modules/.package-lock.json") < changedAt("package-lock.json")) {
            progress.accept("Installing the peers");
            Node.run(List.of("npm", "ci", "--loglevel=error"), progress);
        }
    }

    /** Runs it on a PostgreSQL server of its own, with fsync on, and leaves nothing running. The first point is of a lone game. */
    public List<LoadPoint> measure(int movesPerGame, Duration window, int runs, Consumer<String> progress) {
        requireInstalled(progress);
        progress.accept("Starting " + title + " and its PostgreSQL");
        try (var server = new PeerServer()) {
            String figures = Node.run(
                    List.of(
                            "node",
                            "driver.js",
                            folder(),
                            String.valueOf(server.start(this)),
                            String.valueOf(movesPerGame),
                            String.valueOf(window.toMillis()),
                            String.valueOf(runs)),
                    progress);
            return List.of(Json.read(figures, LoadPoint[].class));
        }
    }

    private static long changedAt(String file) {
        return Node.FOLDER.resolve(file).toFile().lastModified();
    }
}
