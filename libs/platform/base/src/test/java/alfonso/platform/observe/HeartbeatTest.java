package alfonso.platform.observe;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;
import org.eclipse.microprofile.health.HealthCheck;
import org.eclipse.microprofile.health.HealthCheckResponse;
import org.junit.jupiter.api.Test;

class HeartbeatTest {

    @Test
    void aLoopThatHasNotGoneRoundForThreeMinutesIsNotLive() {
        var now = new AtomicLong();
        var heartbeat = new Heartbeat(now::get);
        HealthCheck check = heartbeat.check("moving");

        now.set(Duration.ofSeconds(179).toNanos());
        assertThat(check.call().getStatus()).isEqualTo(HealthCheckResponse.Status.UP);
        now.set(Duration.ofSeconds(180).toNanos());
        assertThat(check.call().getStatus()).isEqualTo(HealthCheckResponse.Status.DOWN);
        heartbeat.beat();
        assertThat(check.call().getStatus()).isEqualTo(HealthCheckResponse.Status.UP);
    }
}
