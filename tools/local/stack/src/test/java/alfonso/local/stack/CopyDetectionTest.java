package alfonso.local.stack;

import static org.assertj.core.api.Assertions.assertThat;

import alfonso.local.process.CommandLines;
import alfonso.local.process.DataFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CopyDetectionTest {

    @TempDir
    Path folder;

    @Test
    void aFolderThatIsRestartedOrMovedIsNoCopy() throws IOException {
        assertThat(start("first")).isEmpty();
        assertThat(start("first")).isEmpty();
        Files.move(folder.resolve("first"), folder.resolve("moved"));

        assertThat(start("moved")).isEmpty();
    }

    @Test
    void aWholeCopyIsNoticedOnceAndRemembered() {
        start("first");
        copy("first", "copy");

        Optional<String> noticed = start("copy");
        assertThat(noticed).isPresent();
        assertThat(start("copy")).isEqualTo(noticed);
    }

    @Test
    void oldDatabasesCountOnlyIfKafkaHasGoneToo() {
        start("first");
        copy("first/postgres", "saved");
        Runnable putBack = () -> {
            DataFolder.delete(folder.resolve("first/postgres"));
            copy("saved", "first/postgres");
        };

        putBack.run();
        assertThat(start("first")).isEmpty();
        putBack.run();
        DataFolder.delete(folder.resolve("first/kafka-1"));
        assertThat(start("first")).isPresent();
    }

    private Optional<String> start(String name) {
        return CopyDetection.restoredAt(DataFolder.at(folder.resolve(name)), line -> {});
    }

    private void copy(String from, String to) {
        CommandLines.run(
                "cp",
                List.of(
                        "cp",
                        "-Rp",
                        folder.resolve(from).toString(),
                        folder.resolve(to).toString()));
    }
}
