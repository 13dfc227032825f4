package alfonso.bench.parts;

import alfonso.gamelog.crypto.Hash;
import alfonso.gamelog.crypto.Seed;
import alfonso.gamelog.dice.Dice;
import alfonso.gamelog.event.DiceRolled;
import alfonso.gamelog.event.Event;
import alfonso.games.MoveTree;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** The work that every turn repeats. JMH extends this class, so it cannot be final. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(
        value = SpeedComparison.RUNS,
        jvmArgs = {"-XX:+UseSerialGC", "-Xms256m", "-Xmx256m"})
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 2, time = 1)
public class MicroBenchmarks {

    private final MoveTree position = Opening.tree();
    private final Hash mix = Hash.of("the players' seeds");
    private final List<Integer> oneDie = List.of(7);
    private final Event rolled = SampleGame.play(0).stream()
            .filter(event -> event.data() instanceof DiceRolled)
            .findFirst()
            .orElseThrow();
    private final String line = rolled.toJson();
    private long rolls;

    @Benchmark
    public long generateMoves() {
        return position.count(1);
    }

    /** All that the dice service works out for a request. */
    @Benchmark
    public DiceRolled roll() {
        long index = rolls++;
        Seed serverSeed = Dice.serverSeed(SampleGame.MASTER_SECRET, rolled.game());
        List<Integer> values = Dice.roll(serverSeed, rolled.game(), mix, index, oneDie);
        return SampleGame.DICE.roll(rolled.game(), index, oneDie, values, rolled.prev());
    }

    @Benchmark
    public Event hashEvent() {
        return Event.sealed(rolled.game(), rolled.seq(), rolled.at(), rolled.data(), rolled.prev());
    }

    @Benchmark
    public Event parseEvent() {
        return Event.parse(line);
    }
}
