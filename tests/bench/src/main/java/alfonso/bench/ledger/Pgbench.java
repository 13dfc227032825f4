package alfonso.bench.ledger;

import static java.nio.charset.StandardCharsets.UTF_8;

import alfonso.local.postgres.DatabaseLogin;
import alfonso.local.process.CannotStart;
import alfonso.local.process.ChildProcess;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** PostgreSQL's own benchmark. With {@code -N}, a transaction updates a balance, reads it and adds a line of history. */
record Pgbench(Path program, DatabaseLogin database) {
    private static final Pattern RATE = Pattern.compile("(?m)^tps = ([0-9.]+)");

    /** Finds the pgbench that came with this server, and fills its tables. */
    static Pgbench prepare(ChildProcess server, DatabaseLogin database) {
        Path program = server.handle()
                .info()
                .command()
                .map(postgres -> Path.of(postgres).resolveSibling("pgbench"))
                .filter(Files::isExecutable)
                .orElseThrow(() -> new CannotStart("This PostgreSQL came without pgbench."
                        + " Install version 14 or later with its tools, such as Debian's package postgresql"));
        var pgbench = new Pgbench(program, database);
        pgbench.run("--initialize", "--quiet");
        return pgbench;
    }

    double transactionsPerSecond(int clients, Duration window) {
        int threads = Math.min(clients, Runtime.getRuntime().availableProcessors());
        String report = run("-N", "--client=" + clients, "--jobs=" + threads, "--time=" + window.toSeconds());
        Matcher rate = RATE.matcher(report);
        if (!rate.find()) {
            throw new IllegalStateException("pgbench reported no rate: " + report);
        }
        return Double.parseDouble(rate.group(1));
    }

    private String run(String... options) {
        var command = new ArrayList<>(List.of(program.toString(), "--username=" + database.username()));
        command.addAll(List.of(options));
        command.add(database.jdbcUrl().replaceFirst("^jdbc:", ""));
        var builder = new ProcessBuilder(command).redirectErrorStream(true);
        // The user's own PGOPTIONS, say, could turn synchronous_commit off.
        builder.environment().keySet().removeIf(name -> name.startsWith("PG"));
        builder.environment().put("PGPASSWORD", database.password());
        try {
            Process process = builder.start();
            String output = new String(process.getInputStream().readAllBytes(), UTF_8);
            if (process.onExit().join().exitValue() != 0) {
                throw new CannotStart("pgbench failed: " + output.strip());
            }
            return output;
        } catch (IOException e) {
            throw new CannotStart("Cannot run " + program + ": " + e.getMessage(), e);
        }
    }
}
