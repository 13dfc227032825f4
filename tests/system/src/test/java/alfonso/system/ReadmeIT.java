package alfonso.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import alfonso.local.stack.Project;
import alfonso.system.fixtures.SharedStack;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReadmeIT {

    private static final Pattern WALK_THROUGH = Pattern.compile("(?s)```sh\n(URL=.*?)```");

    @TempDir
    Path folder;

    @Test
    void theWalkThroughWorksAsPasted() throws Exception {
        assumeTrue(shell("command -v curl && command -v jq && command -v openssl") == 0, "needs curl, jq and openssl");
        SharedStack stack = SharedStack.get();
        Files.createSymbolicLink(folder.resolve("alfonso"), Project.root().resolve("alfonso"));
        Files.createSymbolicLink(folder.resolve(".alfonso"), stack.home().path());
        Matcher block = WALK_THROUGH.matcher(Files.readString(Project.root().resolve("README.md")));
        assertThat(block.find()).isTrue();

        int exit = shell(block.group(1)
                .replace(
                        "http://127.0.0.1:8080",
                        stack.addresses().gateways().get(0).toString()));

        String output = Files.readString(folder.resolve("output"));
        assertThat(exit).as(output).isZero();
        assertThat(output).contains("The game is running", "game.jsonl: valid", "\"held\":0");
    }

    private int shell(String script) throws Exception {
        Process bash = new ProcessBuilder("bash", "-e", "-c", script)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve("output").toFile())
                .start();
        try {
            assertThat(bash.waitFor(3, TimeUnit.MINUTES)).as("the script ends").isTrue();
            return bash.exitValue();
        } finally {
            bash.destroy();
        }
    }
}
