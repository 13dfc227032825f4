package alfonso.backoffice.webhooks.domain;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class RetryScheduleTest {
    @Test
    void pausesGrowAndTheLastAttemptComesAfterThreeDays() {
        List<Duration> pauses = new ArrayList<>();
        Duration age = Duration.ZERO;
        for (Optional<Duration> pause = RetrySchedule.pauseAfter(1, age);
                pause.isPresent();
                pause = RetrySchedule.pauseAfter(pauses.size() + 1, age)) {
            pauses.add(pause.get());
            age = age.plus(pause.get());
        }

        assertThat(pauses)
                .isSorted()
                .startsWith(Duration.ofSeconds(2), Duration.ofSeconds(3))
                .endsWith(Duration.ofHours(4))
                .hasSizeBetween(35, 45);
        assertThat(age).isBetween(Duration.ofHours(72), Duration.ofHours(76));
    }
}
