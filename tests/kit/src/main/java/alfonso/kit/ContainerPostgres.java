package alfonso.kit;

import alfonso.local.postgres.PostgresServer;
import alfonso.local.postgres.Superuser;
import alfonso.local.process.SecretFile;
import org.testcontainers.postgresql.PostgreSQLContainer;

/** PostgreSQL from Testcontainers. */
public record ContainerPostgres(PostgreSQLContainer container) implements PostgresServer {

    public static PostgresServer start() {
        var container = new PostgreSQLContainer("postgres:17.5").withPassword(SecretFile.randomHex());
        // Replaces the default command, which turns fsync off.
        container.setCommand("postgres", "-c", "fsync=on", "-c", "max_connections=200");
        container.start();
        return new ContainerPostgres(container);
    }

    @Override
    public Superuser superuser() {
        int port = container.getMappedPort(PostgreSQLContainer.POSTGRESQL_PORT);
        return new Superuser(container.getHost(), port, container.getUsername(), container.getPassword());
    }

    @Override
    public void close() {
        container.stop();
    }
}
