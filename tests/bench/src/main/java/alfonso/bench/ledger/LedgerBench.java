package alfonso.bench.ledger;

import alfonso.bench.report.Figures;
import alfonso.bench.report.Median;
import alfonso.bench.report.Output;
import alfonso.bench.turns.Shipped;
import alfonso.local.process.DataFolder;
import alfonso.local.stack.Service;
import alfonso.local.stack.Stack;
import alfonso.local.stack.StackSettings;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "ledger",
        description = "Measure the ledger's transfers a second, against pgbench -N on the same PostgreSQL server.")
public final class LedgerBench implements Callable<Integer> {
    private static final int WARM_UP_RUNS = 10;
    private static final int RUNS = 3;
    private static final Duration WINDOW = Duration.ofSeconds(6);
    private static final int FEWEST_TABLES = 2_000;

    /** A run's messages must fit in memory. */
    private static final int MOST_TABLES = 40_000;

    private static final List<Integer> PGBENCH_CLIENTS = List.of(4, 16, 48);
    private static final Duration PGBENCH_TRIAL = Duration.ofSeconds(2);

    private record Rates(double transfers, double pgbench) {}

    @Mixin
    Output output;

    private double lastRate;

    @Override
    public Integer call() throws SQLException {
        try (Stack stack = Stack.start(DataFolder.temporary(), ledgerAlone(), output::progress);
                var topics = new LedgerTopics(stack.addresses().bootstrapServers())) {
            // No lobby runs, so its database is free.
            var pgbench =
                    Pgbench.prepare(stack.process("postgres"), stack.addresses().databaseOf(Service.LOBBY));
            int clients = bestClients(pgbench);

            output.progress("Funding the players");
            var ledger = new LedgerClient(stack);
            ledger.fundPlayers();
            for (int run = 1; run <= WARM_UP_RUNS; run++) {
                output.progress("Warming up: %.0f transfers a second".formatted(measure(ledger, topics)));
            }

            // In turns, so that a change in the machine's speed falls on both.
            List<Rates> runs = new ArrayList<>();
            while (runs.size() < RUNS) {
                var rates = new Rates(measure(ledger, topics), pgbench.transactionsPerSecond(clients, WINDOW));
                runs.add(rates);
                output.progress("Run %d of %d: %.0f transfers a second, and pgbench %.0f"
                        .formatted(runs.size(), RUNS, rates.transfers(), rates.pgbench()));
            }
            output.print(figures(runs, clients, ledger.checkBooks()));
            return 0;
        }
    }

    private static StackSettings ledgerAlone() {
        var settings = Shipped.settings().set("ALFONSO_CURRENCIES", ScriptedTable.BUY_IN.currency() + ":2");
        for (Service service : Service.values()) {
            settings.replicas(service, service == Service.LEDGER ? 1 : 0);
        }
        return settings;
    }

    private int bestClients(Pgbench pgbench) {
        Map<Integer, Double> rates = new HashMap<>();
        for (int clients : PGBENCH_CLIENTS) {
            double rate = pgbench.transactionsPerSecond(clients, PGBENCH_TRIAL);
            output.progress("pgbench with %d clients: %.0f transactions a second".formatted(clients, rate));
            rates.put(clients, rate);
        }
        return Collections.max(rates.entrySet(), Map.Entry.comparingByValue()).getKey();
    }

    /** A run has as many tables as would fill the window at the rate of the one before. */
    private double measure(LedgerClient ledger, LedgerTopics topics) {
        int tables = (int) (lastRate * WINDOW.toSeconds() / ScriptedTable.TRANSFERS);
        var run = new LedgerLoad(ledger.seat(Math.max(FEWEST_TABLES, Math.min(tables, MOST_TABLES))));
        lastRate = run.transfersPerSecond(topics::exchange);
        ledger.checkSignatures(run.settlements());
        return lastRate;
    }

    private static Figures figures(List<Rates> runs, int clients, long transfers) {
        double ledger = Median.of(runs, Rates::transfers);
        double pgbench = Median.of(runs, Rates::pgbench);
        return new Figures()
                .add("transfersPerSecond", "transfers a second, every third a signed settlement with rake", ledger)
                .add("pgbenchPerSecond", "transactions a second of pgbench -N", pgbench)
                .add("pgbenchClients", "clients, the number that suited pgbench best", clients)
                .add("timesPgbench", "times the rate of pgbench", ledger / pgbench)
                .add("transfersChecked", "transfers in the books, which add up", transfers);
    }
}
