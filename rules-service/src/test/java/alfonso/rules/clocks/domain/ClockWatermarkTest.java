package alfonso.rules.clocks.domain;

import static org.assertj.core.api.Assertions.assertThat;

import alfonso.messages.Tick;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;

/** Times are milliseconds after both gateways last ticked. */
class ClockWatermarkTest {

    private static final Instant START = Instant.parse("2026-01-01T12:00:00Z");
    private static final UUID ONE = new UUID(0, 1);
    private static final UUID OTHER = new UUID(0, 2);

    private ClockWatermark.Step step = ClockWatermark.NEVER.after(List.of(tick(ONE, 0), tick(OTHER, 0)), START);

    @Test
    void oneGatewaysTickDoesNotOvertakeTheOthersMoves() {
        assertThat(read(500, tick(ONE, 500))).isZero();
        assertThat(read(600, tick(OTHER, 450))).isEqualTo(450);
        assertThat(step.lost()).isEmpty();
    }

    @Test
    void aTickThatWaitedInKafkaRunsNoClock() {
        assertThat(read(2500, tick(ONE, 500), tick(OTHER, 500))).isEqualTo(500);
        assertThat(read(3001, tick(ONE, 3000), tick(OTHER, 1000))).isEqualTo(500);
    }

    @Test
    void aGatewayWhoseClockIsAheadCannotHurryATurn() {
        assertThat(read(500, tick(ONE, 60_000), tick(OTHER, 60_000))).isEqualTo(500);
    }

    @Test
    void onlyAGapOfSeveralBeatsIsAnOutage() {
        read(2000, tick(ONE, 2000), tick(OTHER, 2000));
        assertThat(step.lost()).isEmpty();

        read(122_000, tick(ONE, 122_000), tick(OTHER, 122_000));
        assertThat(step.lost()).contains(Duration.ofMinutes(2));
    }

    @Test
    void aGatewayThatFallsSilentIsWaitedForAndItsTimeGivenBackOnce() {
        assertThat(read(2000, tick(ONE, 2000))).isZero();

        assertThat(read(2500, tick(ONE, 2500))).isEqualTo(2500);
        assertThat(step.lost()).contains(Duration.ofMillis(2500));

        assertThat(read(3000, tick(ONE, 3000))).isEqualTo(3000);
        assertThat(step.lost()).isEmpty();
    }

    @Test
    void clocksWaitWhileAnyGatewayRefusesMovesAndGetBackEvenAShortTime() {
        assertThat(read(500, tick(ONE, 500), new Tick(START.plusMillis(500), OTHER, true)))
                .isZero();
        assertThat(read(1000, tick(ONE, 1000))).isZero();
        assertThat(step.lost()).isEmpty();

        assertThat(read(1100, tick(OTHER, 1100))).isEqualTo(1000);
        assertThat(step.lost()).contains(Duration.ofSeconds(1));
    }

    /** Returns up to when clocks may then run. */
    private long read(long now, Tick... ticks) {
        step = step.time().after(List.of(ticks), START.plusMillis(now));
        return Duration.between(START, step.time().upTo()).toMillis();
    }

    private static Tick tick(UUID gateway, long at) {
        return new Tick(START.plusMillis(at), gateway, null);
    }
}
