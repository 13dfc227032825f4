package alfonso.deploy;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Git for Windows turns LF into CRLF unless a project says otherwise, and bash cannot run the result. */
class CheckoutTest {

    @Test
    void aCloneOnWindowsHasTheSameBytesAsOneOnLinux(@TempDir Path folder) {
        Path linux = checkOut(folder.resolve("linux"), "core.autocrlf=false");
        Path windows = checkOut(folder.resolve("windows"), "core.autocrlf=true");

        assertThat(ShellCommand.of("diff", "-rq", linux.toString(), windows.toString()))
                .isEqualTo(new ShellCommand(0, "", ""));
        assertThat(windows.resolve("deploy/secrets.sh")).content().doesNotContain("\r");
        assertThat(windows.resolve("mvnw.cmd")).content().contains("\r\n");
    }

    private static Path checkOut(Path folder, String setting) {
        ShellCommand.of("git", "-c", setting, "checkout-index", "--all", "--prefix=" + folder + "/")
                .orFail();
        return folder;
    }
}
