package alfonso.bench.peer;

import alfonso.local.postgres.DatabaseLogin;
import alfonso.local.postgres.LocalPostgres;
import alfonso.local.process.ChildProcess;
import alfonso.local.process.DataFolder;
import alfonso.local.process.Ports;
import alfonso.local.process.Program;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;

/** A peer and its PostgreSQL in a temporary folder, until this is closed or the JVM ends. */
final class PeerServer implements AutoCloseable {
    private final Deque<Runnable> teardown = new ArrayDeque<>();

    /** Returns its port once it listens. */
    synchronized int start(Peer peer) {
        Runtime.getRuntime().addShutdownHook(new Thread(this::close, "stop-peer"));
        DataFolder home = DataFolder.temporary();
        teardown.push(home::close);
        LocalPostgres postgres = LocalPostgres.start(home);
        teardown.push(postgres::close);

        int port = Ports.free();
        var server = new ChildProcess(
                home,
                new Program(
                        peer.folder(),
                        List.of(
                                "node",
                                Node.FOLDER
                                        .resolve(peer.folder())
                                        .resolve("server.cjs")
                                        .toString(),
                                String.valueOf(port)),
                        Map.of("NODE_ENV", "production", "DATABASE_URL", urlOf(postgres.createDatabase("peer"))),
                        () -> Ports.answers(port)));
        teardown.push(server::stop);
        server.start();
        return port;
    }

    @Override
    public synchronized void close() {
        while (!teardown.isEmpty()) {
            teardown.pop().run();
        }
    }

    private static String urlOf(DatabaseLogin database) {
        return database.jdbcUrl()
                .replace("jdbc:postgresql://", "postgres://%s:%s@".formatted(database.username(), database.password()));
    }
}
