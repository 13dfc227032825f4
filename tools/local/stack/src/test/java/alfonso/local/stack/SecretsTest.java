package alfonso.local.stack;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import alfonso.local.process.DataFolder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SecretsTest {
    @TempDir
    Path folder;

    @Test
    void aKeyIsMadeOnceAsABareTokenForItsOwnerAlone() throws Exception {
        String key = new Secrets(DataFolder.at(folder)).operatorKey();

        Path file = folder.resolve("operator.key");
        assertThat(Files.readString(file)).matches("[0-9a-f]{64}").isEqualTo(key);
        assertThat(Files.getPosixFilePermissions(file)).isEqualTo(PosixFilePermissions.fromString("rw-------"));
        assertThat(new Secrets(DataFolder.at(folder)).operatorKey()).isEqualTo(key);
    }

    @Test
    void servicesShareNothingButTheServiceTokenAndPublicKeys() {
        var secrets = new Secrets(DataFolder.at(folder));

        assertThat(List.of(Service.values()))
                .flatMap(service -> secrets.environmentOf(service).entrySet())
                .filteredOn(setting ->
                        !Set.of("ALFONSO_DICE_KEYS", "ALFONSO_LEDGER_KEYS").contains(setting.getKey()))
                .map(Map.Entry::getValue)
                .filteredOn(secret -> !secret.equals(secrets.serviceToken()))
                .hasSize(8)
                .doesNotHaveDuplicates();
    }

    @Test
    void rotatedSecretsAndPublishedKeysMayStandOneALine() throws Exception {
        var secrets = new Secrets(DataFolder.at(folder));
        assertThat(secrets.environmentOf(Service.DICE)).doesNotContainKey("ALFONSO_PUBLISHED_KEYS");

        Files.writeString(folder.resolve("secrets/dice-master-secrets"), "new\r\nold\r\n");
        Files.writeString(folder.resolve("secrets/dice-published-keys"), "coming, retired\n");

        assertThat(secrets.environmentOf(Service.DICE))
                .containsEntry("ALFONSO_MASTER_SECRETS", "new,old")
                .containsEntry("ALFONSO_PUBLISHED_KEYS", "coming,retired");
    }

    @Test
    void aLostSigningKeyIsNotQuietlyReplaced() throws Exception {
        DataFolder home = DataFolder.at(folder);
        new Secrets(home).environmentOf(Service.LEDGER);
        new StackAddresses("127.0.0.1:1", Map.of(), List.of()).writeTo(home);
        Files.delete(folder.resolve("secrets/ledger-signing-key"));

        assertThatThrownBy(() -> new Secrets(home).environmentOf(Service.LEDGER))
                .hasMessageContaining("ledger-signing-key is missing");
    }
}
