package alfonso.deploy;

import static org.assertj.core.api.Assertions.assertThat;

import alfonso.local.postgres.EmbeddedServer;
import alfonso.local.postgres.LocalPostgres;
import alfonso.local.process.DataFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** databases.sql, for the kind of administrator that a managed PostgreSQL gives, and in the laptop's pod. */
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
            Path passwords = makePasswords(home);
            Map<String, String> admin = makeAdministrator(postgres, passwords);
            String dicePassword = Files.readString(passwords.resolve("dice"));
            Files.delete(passwords.resolve("dice"));

            ShellCommand lacking = postgres.psql(admin, SCRIPT);
            assertThat(lacking.status()).isNotZero();
            assertThat(lacking.errors()).contains("PASSWORDS must name a folder");

            Files.writeString(passwords.resolve("dice"), dicePassword + "\r\n");
            // As a run that was cut short leaves it.
            String lobbyPassword = Files.readString(passwords.resolve("lobby"));
            postgres.psql(admin, "--command=create role lobby login password '" + lobbyPassword + "'")
                    .orFail();

            postgres.psql(admin, SCRIPT).orFail();
            assertThat(postgres.psql(admin, SCRIPT)).as("a second run").isEqualTo(new ShellCommand(0, "", ""));

            postgres.assertEachOwnsOnlyItsOwn(passwords);
        }
    }

    @ParameterizedTest
    @MethodSource("servers")
    void suchAnAdministratorAddsTheFifthDatabaseToFour(Function<DataFolder, LocalPostgres> server)
            throws IOException, SQLException {
        DataFolder home = DataFolder.temporary();
        try (LocalPostgres local = server.apply(home)) {
            var postgres = new BarePostgres(home, local);
            postgres.server().start();
            Path passwords = makePasswords(home);
            Map<String, String> admin = makeAdministrator(postgres, passwords);
            postgres.makeEarlierDatabases(admin, passwords);

            postgres.psql(admin, SCRIPT).orFail();

            postgres.assertHasGainedTheRest(passwords);
        }
    }

    @Test
    void theLaptopsServerAddsItAsItStarts() throws IOException, SQLException {
        Manifests laptop = Manifests.ofOverlay("laptop");
        var pod = new Pod(laptop.get("StatefulSet", "postgres").at("/spec/template/spec"));
        DataFolder home = DataFolder.temporary();
        try (var local = new LocalPostgres(home)) {
            var postgres = new BarePostgres(home, local);
            postgres.server().start();
            Path passwords = makePasswords(home);
            postgres.makeEarlierDatabases(Map.of(), passwords);
            String configMap = Manifests.named(pod.spec().path("volumes"), "sql")
                    .at("/configMap/name")
                    .asText();
            Path sql = home.folder("sql");
            Files.writeString(
                    sql.resolve("databases.sql"),
                    laptop.get("ConfigMap", configMap)
                            .requiredAt("/data/databases.sql")
                            .asText());

            assertThat(pod.environment(laptop)).containsEntry("PASSWORDS", pod.mountPath("secrets"));
            for (String probe : List.of("startupProbe", "readinessProbe")) {
                List<String> command = Manifests.words(
                                pod.container().path(probe).at("/exec/command"))
                        .stream()
                        .map(word -> word.replace(pod.mountPath("sql"), sql.toString()))
                        .toList();
                postgres.run(command, Map.of("PASSWORDS", passwords.toString())).orFail();
            }

            postgres.assertHasGainedTheRest(passwords);
        }
    }

    private static Path makePasswords(DataFolder home) {
        ShellCommand.of("deploy/secrets.sh", home.folder("secrets").toString()).orFail();
        return home.folder("secrets/postgres");
    }

    private static Map<String, String> makeAdministrator(BarePostgres postgres, Path passwords) throws IOException {
        postgres.psql(Map.of(), "--command=create role admin login createrole createdb noinherit password 'admin'")
                .orFail();
        return Map.of("PGUSER", "admin", "PGPASSWORD", "admin", "PASSWORDS", passwords.toString());
    }
}
