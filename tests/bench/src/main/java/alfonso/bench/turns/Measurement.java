package alfonso.bench.turns;

import alfonso.bench.load.TurnTimes;
import java.time.Duration;

/** One measurement of each kind: at full load, at half of that rate, and of a game on its own. */
public record Measurement(double turnsPerSecond, TurnTimes full, ResourceUsage used, TurnTimes half, TurnTimes lone) {

    private static final int LONE_TURNS = 300;

    public static Measurement measure(LoadedStack loaded, int games, Duration length) {
        loaded.playFlatOut(games, true);
        loaded.watch(LoadedStack.SETTLING);
        ResourceUsage before = ResourceUsage.of(loaded.stack());
        TurnTimes full = loaded.watch(length);
        ResourceUsage used = ResourceUsage.of(loaded.stack()).since(before);
        loaded.rest();
        double rate = full.turnsPerSecond(length);
        TurnTimes half = loaded.api().await(() -> loaded.load().playAt(rate / 2, length));
        TurnTimes lone = loaded.api().await(() -> loaded.load().playAlone(LONE_TURNS));
        return new Measurement(rate, full, used, half, lone);
    }

    public double perTurn(double amount) {
        return amount / full.turns();
    }

    @Override
    public String toString() {
        return "%.0f turns a second; at half of that, 99%% within %.0f ms; a lone turn in %.1f ms"
                .formatted(turnsPerSecond, half.percentileMs(99), lone.percentileMs(50));
    }
}
