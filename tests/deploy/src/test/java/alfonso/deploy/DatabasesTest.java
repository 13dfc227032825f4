package alfonso.deploy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import alfonso.local.postgres.EmbeddedServer;
import alfonso.local.postgres.LocalPostgres;
import alfonso.local.process.DataFolder;
import alfonso.local.stack.Service;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** databases.sql, for the kind of administrator that a managed PostgreSQL gives. */
class DatabasesTest {

    private static final String SCRIPT = "--file=deploy/kubernetes/laptop/databases.sql";

    /** Version 16 changed what CREATEROLE allows. Debian 12 has 15. */
    static List<Named<Function<DataFolder, LocalPostgres>>> servers() {
        return List.of(Named.of("the machine's", LocalPostgres::new), Named.of("embedded", EmbeddedServer::in));
    }

    @ParameterizedTest
    @MethodSource("servers")
    void anAdministratorWhoIsNoSuperuserGivesEachServiceItsOwnDatabase(Function<DataFolder, LocalPostgres> server)
            throws IOException, SQLException {
        DataFolder home = DataFolder.temporary();
        try (LocalPostgres local = server.apply(home)) {
            var postgres = new BarePostgres(home, local);
            postgres.server().start();
            postgres.psql(Map.of(), "--command=create role admin login createrole createdb noinherit password 'admin'")
                    .orFail();
            Map<String, Map<String, String>> secrets =
                    Manifests.ofSecretsIn(home.folder("secrets")).secrets();
            Path passwords = home.folder("secrets/postgres");
            Map<String, String> admin =
                    Map.of("PGUSER", "admin", "PGPASSWORD", "admin", "PASSWORDS", passwords.toString());
            String dicePassword = Files.readString(passwords.resolve("dice"));
            Files.delete(passwords.resolve("dice"));

            ShellCommand lacking = postgres.psql(admin, SCRIPT);
            assertThat(lacking.status()).isNotZero();
            assertThat(lacking.errors()).contains("PASSWORDS must name a folder");

            Files.writeString(passwords.resolve("dice"), dicePassword + "\r\n");
            // As a run that was cut short leaves it.
            String lobbyPassword = secrets.get("lobby-role").get("password");
            postgres.psql(admin, "--command=create role lobby login password '" + lobbyPassword + "'")
                    .orFail();
            assertThat(laptopsProbe(postgres).status()).isNotZero();

            postgres.psql(admin, SCRIPT).orFail();
            assertThat(postgres.psql(admin, SCRIPT)).as("a second run").isEqualTo(new ShellCommand(0, "", ""));

            laptopsProbe(postgres).orFail();
            for (Service service : Service.inner()) {
                assertOwnsOnlyItsOwn(
                        postgres,
                        service.id(),
                        secrets.get(service.id() + "-role").get("password"));
            }
        }
    }

    private static void assertOwnsOnlyItsOwn(BarePostgres postgres, String role, String password)
            throws IOException, SQLException {
        try (var connection = postgres.login(role, role, password).connect();
                var sql = connection.createStatement()) {
            sql.execute("create table mine ()");
        }
        for (Service other : Service.inner()) {
            if (!other.id().equals(role)) {
                assertThatThrownBy(postgres.login(other.id(), role, password)::connect)
                        .hasMessageContaining("permission denied for database");
            }
        }
    }

    private static ShellCommand laptopsProbe(BarePostgres postgres) throws IOException {
        return postgres.run(
                Manifests.words(Manifests.ofOverlay("laptop")
                        .get("StatefulSet", "postgres")
                        .at("/spec/template/spec/containers/0/readinessProbe/exec/command")),
                Map.of());
    }
}
