package alfonso.local.process;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ChildProcessTest {
    private static final Duration TIMEOUT = Duration.ofSeconds(30);

    @TempDir
    Path folder;

    @Test
    void aFailedStartQuotesTheCauseWithoutItsStackTrace() {
        String script = "printf 'No key was given\\n\\tat some.Frame\\n'; exit 1";
        var child = new ChildProcess(
                DataFolder.at(folder), new Program("dice", List.of("sh", "-c", script), Map.of(), () -> false));

        assertThatThrownBy(child::start)
                .hasMessageContainingAll("dice could not start", "No key was given", "dice.log")
                .hasMessageNotContaining("some.Frame");
    }

    @Test
    void onlyAnEndThatNobodyAskedForIsADeath() {
        ChildProcess child = sleeper(folder);
        child.start();
        child.stop();
        assertThat(child.isAlive()).isFalse();
        assertThat(child.hasDied()).isFalse();

        child.start();
        child.signal(Signal.KILL);
        assertThat(Waiting.until(TIMEOUT, child::hasDied)).isTrue();
    }

    @Test
    void aStartEndsWhatWasLeftRunningFromItsOwnFolderOnly(@TempDir Path copy) throws Exception {
        ChildProcess left = sleeper(folder);
        left.start();
        ChildProcess ofTheCopy = sleeper(copy);
        Files.copy(folder.resolve("run/sleeper.pid"), copy.resolve("run/sleeper.pid"));
        ofTheCopy.start();
        ofTheCopy.kill();
        assertThat(left.isAlive()).isTrue();

        ChildProcess next = sleeper(folder);
        next.start();
        next.kill();
        assertThat(Waiting.until(TIMEOUT, left::hasDied)).isTrue();
    }

    @Test
    void endsWhenItsParentIsKilled() throws Exception {
        List<String> arguments =
                List.of("-cp", System.getProperty("java.class.path"), Parent.class.getName(), folder.toString());
        Process parent = new ProcessBuilder(CommandLines.java(64, arguments)).start();
        var child = ProcessHandle.of(Long.parseLong(parent.inputReader().readLine()))
                .orElseThrow();

        parent.destroyForcibly();

        // Where nothing reaps orphans, an ended process stays listed, but without its command.
        assertThat(Waiting.until(TIMEOUT, () -> child.info().command().isEmpty()))
                .isTrue();
    }

    private static ChildProcess sleeper(Path folder) {
        return new ChildProcess(
                DataFolder.at(folder), new Program("sleeper", List.of("sleep", "120"), Map.of(), () -> true));
    }

    static final class Parent {
        public static void main(String[] arguments) {
            ChildProcess child = sleeper(Path.of(arguments[0]));
            child.start();
            System.out.println(child.handle().pid());
            Waiting.pause(TIMEOUT);
        }
    }
}
