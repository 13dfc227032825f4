package alfonso.bench.turns;

import alfonso.bench.report.Figures;
import alfonso.bench.report.Median;
import alfonso.bench.report.Output;
import alfonso.local.stack.Service;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "scale",
        description = "Compare turns a second with ten times the running games and ten times the stored history.")
public final class ScaleBench implements Callable<Integer> {
    private static final int FACTOR = 10;

    /** The copies belong to no game, so nothing reads them, but the tables and indexes that a turn writes grow. */
    private static final String COPY_HISTORY = """
            insert into events select cast(md5(game || '/' || copy) as uuid), seq, line
            from generate_series(2, %1$d) copy, events;
            insert into commands select gen_random_uuid(), request, seq, refusal, received_at
            from generate_series(2, %1$d) copy, commands;
            analyze events, commands""".formatted(FACTOR);

    @Mixin
    Output output;

    @Mixin
    TimingOptions timing;

    @Option(
            names = "--games",
            paramLabel = "N",
            description = "The smaller number of running games. Default: ${DEFAULT-VALUE}.")
    int games = LoadedStack.GAMES;

    @Override
    public Integer call() throws SQLException {
        timing.check(games);
        var figures = new Figures();
        try (LoadedStack loaded = LoadedStack.start(games, output::progress)) {
            loaded.warmUp(games, timing.warmUp());
            double few = measure(loaded, games);
            output.progress("Copying the stored history");
            try (var rules =
                            loaded.stack().addresses().databaseOf(Service.RULES).connect();
                    var sql = rules.createStatement()) {
                sql.execute(COPY_HISTORY);
            }
            double many = measure(loaded, FACTOR * games);
            figures.add("fewTurnsPerSecond", "turns a second in %,d games".formatted(games), few)
                    .add("manyTurnsPerSecond", "turns a second in %,d games".formatted(FACTOR * games), many)
                    .add("ratio", "times as many", many / few);
            loaded.addMemoryTo(figures);
            new SoundnessChecks(loaded).check(figures);
        }
        output.print(figures);
        return 0;
    }

    /** No game is opened while turns are counted: among many games, which are all young, fewer would be. */
    private double measure(LoadedStack loaded, int running) {
        List<Double> rates = new ArrayList<>();
        while (rates.size() < timing.runs()) {
            loaded.fillTo(running);
            // Half of the smaller number, so that the games which end leave no gap.
            loaded.playFlatOut((games + 1) / 2, false);
            loaded.watch(LoadedStack.SETTLING);
            double rate = loaded.watch(timing.window()).turnsPerSecond(timing.window());
            loaded.rest();
            rates.add(rate);
            output.progress("%,d games: %.0f turns a second".formatted(running, rate));
        }
        return Median.of(rates, rate -> rate);
    }
}
