package alfonso.cli.keygen;

import static org.assertj.core.api.Assertions.assertThat;

import alfonso.cli.CliRun;
import alfonso.gamelog.crypto.Seed;
import alfonso.gamelog.crypto.Signatory;
import alfonso.gamelog.signing.Signer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class KeygenCommandTest {
    @TempDir
    Path folder;

    @Test
    void itKeepsThePrivateHalfForItsOwnerAndPrintsThePublicOne() throws IOException {
        Path file = folder.resolve("next.key");

        CliRun run = CliRun.of("keygen", file);

        Signer signer = new Signer(Signatory.LEDGER, new Seed(Files.readString(file)));
        assertThat(run.out().strip()).isEqualTo(signer.publicKey().x());
        assertThat(Files.getPosixFilePermissions(file)).isEqualTo(PosixFilePermissions.fromString("rw-------"));
        assertThat(CliRun.of("keygen", "--public", file).out()).isEqualTo(run.out());
    }

    @Test
    void itNeitherOverwritesNorShowsWhatAFileHolds() throws IOException {
        Path file = Files.writeString(folder.resolve("old.key"), "precious");

        for (CliRun run : List.of(CliRun.of("keygen", file), CliRun.of("keygen", "--public", file))) {
            assertThat(run.exit()).isEqualTo(2);
            assertThat(run.err()).contains("old.key").doesNotContain("precious");
        }
        assertThat(file).hasContent("precious");
    }
}
