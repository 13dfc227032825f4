package alfonso.local.postgres;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import alfonso.local.process.CannotStart;
import alfonso.local.process.DataFolder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PostgresTest {
    /** Only its owner can enter it, which under root shuts out the server's account. */
    @TempDir
    Path folder;

    @Test
    void dataMadeByTheEmbeddedBinariesStaysWithThem() throws Exception {
        try (var postgres = new LocalPostgres(DataFolder.at(folder), List.of())) {
            postgres.server().start();
            try (var connection = postgres.createDatabase("ledger").connect()) {
                connection.createStatement().execute("create table kept as select 'Alfonso' as name");
            }
        }
        var another = new PostgresInstallation(Path.of("/nowhere"), 18);
        try (var postgres = new LocalPostgres(DataFolder.at(folder), List.of(another))) {
            postgres.server().start();
            DatabaseLogin ledger = postgres.createDatabase("ledger");

            assertThat(ask(ledger, "select name from kept")).isEqualTo("Alfonso");
            assertThat(ask(ledger, "show server_version")).isEqualTo("17.5");
        }
    }

    @Test
    void namesTheVersionThatAFolderNeeds() throws Exception {
        Files.writeString(
                Files.createDirectories(folder.resolve("postgres/data")).resolve("PG_VERSION"), "9\n");

        assertThatThrownBy(() -> new LocalPostgres(DataFolder.at(folder)))
                .isInstanceOf(CannotStart.class)
                .hasMessageContaining("made by PostgreSQL 9");
    }

    private static String ask(DatabaseLogin database, String query) throws SQLException {
        try (var connection = database.connect();
                var rows = connection.createStatement().executeQuery(query)) {
            rows.next();
            return rows.getString(1);
        }
    }
}
