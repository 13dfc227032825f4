package alfonso.bench.turns;

import alfonso.bench.report.Figures;
import alfonso.bench.report.Median;
import alfonso.local.stack.Service;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** Full load with the register and without it by turns, on one stack, since two runs differ by more than the register costs. */
public record RegisterCost(LoadedStack loaded) {
    private static final int PAIRS = 8;

    /** Call this last: the games that begin while it is off never get their entries. */
    public void measure(int games, Duration window, Figures figures) {
        List<Double> ratios = new ArrayList<>();
        loaded.playFlatOut(games, true);
        while (ratios.size() < PAIRS) {
            // The order changes, so that a drift favours neither.
            boolean onFirst = ratios.size() % 2 == 0;
            double first = rate(onFirst, window);
            double second = rate(!onFirst, window);
            ratios.add(onFirst ? first / second : second / first);
            loaded.progress()
                    .accept("With the register: %.3f times the turns".formatted(ratios.get(ratios.size() - 1)));
        }
        loaded.rest();
        figures.add(
                "registerRatio",
                "times the turns a second with the register as without",
                Median.of(ratios, ratio -> ratio));
    }

    /** With no triggers on the list of games, no entry is owed, proposed or appended. */
    private double rate(boolean withRegister, Duration window) {
        try (var rules = loaded.stack().addresses().databaseOf(Service.RULES).connect();
                var sql = rules.createStatement()) {
            sql.execute("alter table listings %s trigger user".formatted(withRegister ? "enable" : "disable"));
        } catch (SQLException e) {
            throw new IllegalStateException("Cannot switch the register", e);
        }
        loaded.watch(LoadedStack.SETTLING);
        return loaded.watch(window).turnsPerSecond(window);
    }
}
