package alfonso.bench.turns;

import alfonso.bench.load.Window;
import java.time.Duration;

/** One measurement of each kind: at full load, at half of that rate, and of a game on its own. */
public record Round(double turnsPerSecond, Window full, Usage used, Window half, Window lone) {

    private static final int LONE_TURNS = 300;

    public static Round measure(Rig rig, int games, Duration length) {
        rig.playFlatOut(games, true);
        rig.watch(Rig.SETTLING);
        Usage before = Usage.of(rig.stack());
        Window full = rig.watch(length);
        Usage used = Usage.of(rig.stack()).since(before);
        rig.rest();
        double rate = full.turnsPerSecond(length);
        Window half = rig.line().await(() -> rig.hall().playAt(rate / 2, length));
        Window lone = rig.line().await(() -> rig.hall().playAlone(LONE_TURNS));
        return new Round(rate, full, used, half, lone);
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
