package alfonso.deploy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import alfonso.local.postgres.DatabaseLogin;
import alfonso.local.postgres.LocalPostgres;
import alfonso.local.process.ChildProcess;
import alfonso.local.process.DataFolder;
import alfonso.local.process.Ports;
import alfonso.local.process.SecretFile;
import alfonso.local.stack.Service;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A local PostgreSQL with no databases, for a deployment to make its own. */
final class BarePostgres {

    private static final List<String> EARLIER_DATABASES = List.of("lobby", "rules", "dice", "ledger");

    private final Path folder;
    private final LocalPostgres postgres;

    BarePostgres(DataFolder home) {
        this(home, new LocalPostgres(home));
    }

    BarePostgres(DataFolder home, LocalPostgres postgres) {
        this.postgres = postgres;
        folder = home.folder("postgres");
    }

    ChildProcess server() {
        return postgres.server();
    }

    /** Does CloudNativePG's work: TLS, the access rules, the roles and databases, and the authority's Secret. */
    void startAsCluster(Manifests manifests, Network network, Map<String, Map<String, String>> secrets)
            throws IOException, SQLException {
        JsonNode cluster = manifests.only("Cluster");
        Path data = folder.resolve("data");
        String authority = newAuthority();
        Files.writeString(data.resolve("postgresql.conf"), "ssl = on\n", StandardOpenOption.APPEND);
        var access = new ArrayList<>(List.of("host postgres postgres all scram-sha-256"));
        cluster.at("/spec/postgresql/pg_hba").forEach(rule -> access.add(rule.asText()));
        Files.write(data.resolve("pg_hba.conf"), access);
        server().start();

        try (var connection = login("postgres", "postgres", password()).connect();
                var sql = connection.createStatement()) {
            for (JsonNode role : cluster.at("/spec/managed/roles")) {
                Map<String, String> secret =
                        secrets.get(role.at("/passwordSecret/name").asText());
                assertThat(secret.get("username")).isEqualTo(role.path("name").asText());
                sql.execute("create role %s %s password '%s'"
                        .formatted(
                                secret.get("username"),
                                role.path("login").asBoolean() ? "login" : "",
                                secret.get("password")));
            }
            for (JsonNode database : manifests.all("Database")) {
                sql.execute("create database %s owner %s"
                        .formatted(
                                database.at("/spec/name").asText(),
                                database.at("/spec/owner").asText()));
            }
        }
        network.route(Manifests.nameOf(cluster) + "-rw:5432", address());
        secrets.put(Manifests.nameOf(cluster) + "-ca", Map.of("ca.crt", authority));
    }

    /** Gives the server a new certificate for its next start, and returns what a client must then trust. */
    String newAuthority() throws IOException {
        Path data = folder.resolve("data");
        Identity identity = Identity.create(data);
        Files.setOwner(identity.key(), Files.getOwner(data));
        Files.setOwner(identity.certificate(), Files.getOwner(data));
        return Files.readString(identity.certificate());
    }

    /** Makes the four databases of release 5f04c39 as its script did, and puts a table in each. */
    void makeEarlierDatabases(Map<String, String> administrator, Path passwords) throws IOException {
        for (String name : EARLIER_DATABASES) {
            String password = Files.readString(passwords.resolve(name));
            for (String statement : List.of(
                    "create role %1$s login password '%2$s'",
                    "grant %1$s to current_user", "create database %1$s owner %1$s")) {
                psql(administrator, "--command=" + statement.formatted(name, password))
                        .orFail();
            }
            psql(
                            Map.of("PGDATABASE", name, "PGUSER", name, "PGPASSWORD", password),
                            "--command=revoke all on database " + name + " from public; create table earlier ()")
                    .orFail();
        }
    }

    /** Each role opens its own database and no other, and the earlier ones still have their tables. */
    void assertHasGainedTheRest(Path passwords) throws IOException, SQLException {
        assertEachOwnsOnlyItsOwn(passwords);
        for (String name : EARLIER_DATABASES) {
            psql(Map.of("PGDATABASE", name), "--command=table earlier").orFail();
        }
    }

    void assertEachOwnsOnlyItsOwn(Path passwords) throws IOException, SQLException {
        for (Service service : Service.inner()) {
            String role = service.id();
            String password = Files.readString(passwords.resolve(role)).strip();
            try (var connection = login(role, role, password).connect();
                    var sql = connection.createStatement()) {
                sql.execute("create table mine ()");
            }
            for (Service other : Service.inner()) {
                if (other != service) {
                    assertThatThrownBy(login(other.id(), role, password)::connect)
                            .hasMessageContaining("permission denied for database");
                }
            }
        }
    }

    ShellCommand psql(Map<String, String> environment, String argument) throws IOException {
        return run(List.of("psql", "--no-psqlrc", argument), environment);
    }

    /** As in the server's container, where a client finds it and is the superuser unless it says otherwise. */
    ShellCommand run(List<String> command, Map<String, String> environment) throws IOException {
        Map<String, String> all = new HashMap<>(Map.of(
                "PGHOST",
                Ports.LOOPBACK,
                "PGPORT",
                port(),
                "PGDATABASE",
                "postgres",
                "PGUSER",
                "postgres",
                "PGPASSWORD",
                password()));
        all.putAll(environment);
        return ShellCommand.of(command, all, "");
    }

    DatabaseLogin login(String database, String role, String password) throws IOException {
        return new DatabaseLogin("jdbc:postgresql://" + address() + "/" + database, role, password);
    }

    String address() throws IOException {
        return Ports.LOOPBACK + ":" + port();
    }

    private String port() throws IOException {
        return Files.readAllLines(folder.resolve("data/postmaster.pid")).get(3);
    }

    String password() {
        return SecretFile.readOrCreate(folder.resolve("password"));
    }
}
