package alfonso.local.stack;

import static org.assertj.core.api.Assertions.assertThat;

import alfonso.local.process.ChildProcess;
import alfonso.local.process.DataFolder;
import alfonso.local.process.Program;
import alfonso.local.process.Signal;
import alfonso.local.process.Waiting;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SupervisorTest {
    @TempDir
    Path folder;

    @Test
    void restartsWhatDiedAndLeavesWhatWasKilledOnPurpose() {
        ChildProcess crashes = sleeper("crashes");
        ChildProcess killed = sleeper("killed");
        long firstPid = crashes.handle().pid();
        var reports = new CopyOnWriteArrayList<String>();
        var supervisor = new Supervisor(List.of(crashes, killed), Backoff.LONGEST, reports::add);
        try (supervisor) {
            killed.kill();
            crashes.signal(Signal.KILL);

            assertThat(Waiting.until(
                            Duration.ofSeconds(30), () -> crashes.handle().pid() != firstPid))
                    .isTrue();
            assertThat(crashes.isAlive()).isTrue();
            assertThat(killed.isAlive()).isFalse();
            assertThat(supervisor.deaths()).containsExactly("crashes");
            assertThat(reports).singleElement().asString().contains("crashes died", "crashes.log");
        } finally {
            crashes.kill();
        }
    }

    @Test
    void waitsLongerAfterEachEarlyDeathUntilAGoodRun() {
        var backoff = new Backoff(Backoff.LONGEST);

        assertThat(Stream.of(1, 1, 1, 1, 1, 1, 1, 1, 60, 1)
                        .map(seconds ->
                                backoff.afterRunOf(Duration.ofSeconds(seconds)).toMillis()))
                .containsExactly(500L, 1_000L, 2_000L, 4_000L, 8_000L, 16_000L, 30_000L, 30_000L, 500L, 1_000L);
    }

    private ChildProcess sleeper(String name) {
        var child = new ChildProcess(
                DataFolder.at(folder), new Program(name, List.of("sleep", "120"), Map.of(), () -> true));
        child.start();
        return child;
    }
}
