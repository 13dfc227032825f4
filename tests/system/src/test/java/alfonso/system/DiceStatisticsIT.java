package alfonso.system;

import static alfonso.system.fixtures.Checks.eventually;
import static alfonso.system.fixtures.People.anyone;
import static alfonso.system.fixtures.People.fundedPlayers;
import static org.assertj.core.api.Assertions.assertThat;

import alfonso.client.ApiRequest;
import alfonso.client.GameSession;
import alfonso.client.Transport;
import alfonso.gamelog.event.DiceRolled;
import alfonso.local.stack.Service;
import alfonso.system.fixtures.Checks;
import alfonso.system.fixtures.SampleTables;
import alfonso.system.fixtures.SharedStack;
import alfonso.system.fixtures.SuperuserSql;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class DiceStatisticsIT {
    record Die(
            int sides,
            long rolls,
            List<Long> faces,
            @Nullable Double pValue) {}

    private final SuperuserSql dice = SuperuserSql.on(Service.DICE);

    @Test
    void theFacesServedAreCounted() {
        long[] before = faces();

        long[] served = playAzar();

        long[] after = faces();
        assertThat(IntStream.range(0, 8)
                        .mapToLong(face -> after[face] - before[face])
                        .toArray())
                .isEqualTo(served);
    }

    @Test
    void aLoadedDieShowsInThePValueAndInTheMetric() {
        playAzar();
        String load =
                "update faces set served = served + %d where ctid = (select ctid from faces where sides = 8 order by served desc limit 1)";
        dice.run(load.formatted(100_000));
        try {
            assertThat(d8().orElseThrow().pValue()).isLessThan(1e-6);
            eventually(() -> assertThat(metric())
                    .singleElement()
                    .satisfies(p -> assertThat(p).isLessThan(1e-6)));
        } finally {
            dice.run(load.formatted(-100_000));
        }
    }

    /** How often each face of the d8 fell. */
    private static long[] playAzar() {
        GameSession match = GameSession.seat(SampleTables.of("azar").options(Map.of("sides", 8)), fundedPlayers(2));
        match.playOut(new Random(1));
        long[] served = new long[8];
        Checks.logged(match, DiceRolled.class).stream()
                .filter(roll -> roll.sides().contains(8))
                .flatMap(roll -> roll.values().stream())
                .forEach(face -> served[face - 1]++);
        assertThat(LongStream.of(served).sum()).isPositive();
        return served;
    }

    private static Optional<Die> d8() {
        return anyone().list("/v1/dice/statistics", Die.class).stream()
                .filter(die -> die.sides() == 8)
                .findFirst();
    }

    private static long[] faces() {
        return d8().map(die -> die.faces().stream().mapToLong(Long::longValue).toArray())
                .orElse(new long[8]);
    }

    private static List<Double> metric() {
        URI management =
                SharedStack.get().addresses().replicasOf(Service.DICE).get(0).managementUrl();
        return new Transport(List.of(management))
                .send(ApiRequest.get("/q/metrics"))
                .body()
                .lines()
                .filter(line -> line.startsWith("alfonso_dice_p_value{") && line.contains("sides=\"8\""))
                .map(line -> Double.valueOf(line.substring(line.lastIndexOf(' ') + 1)))
                .toList();
    }
}
