package alfonso.platform.observe;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class TracingTest {

    @Test
    void withNoEndpointNothingIsCarried() {
        Tracing tracing = new Tracing(Optional::empty, null);
        UUID game = UUID.randomUUID();
        String traceparent = "00-" + "a".repeat(32) + "-" + "b".repeat(16) + "-01";

        assertThat(tracing.begin("command.act", game).traceparent()).isNull();
        assertThat(tracing.resume("process", game.toString(), traceparent).traceparent())
                .isNull();
    }
}
