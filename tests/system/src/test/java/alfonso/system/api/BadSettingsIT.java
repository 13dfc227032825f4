package alfonso.system.api;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import alfonso.local.process.CannotStart;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BadSettingsIT {

    @Test
    void numbersOutOfRangeStopTheStartAndAreNamedByTheirVariables(@TempDir Path secrets) {
        assertThatThrownBy(
                        () -> new ExtraGateway(secrets, Map.of("ALFONSO_PROXIES", "-1", "ALFONSO_TOPICS_REPLICAS", "0"))
                                .close())
                .isInstanceOf(CannotStart.class)
                .hasMessageContainingAll(
                        "ALFONSO_PROXIES must be from 0 to 2147483647, not -1",
                        "ALFONSO_TOPICS_REPLICAS must be from 1 to 32767, not 0");
    }
}
