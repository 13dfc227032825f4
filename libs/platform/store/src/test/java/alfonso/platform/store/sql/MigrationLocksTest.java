package alfonso.platform.store.sql;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import javax.sql.DataSource;
import org.awaitility.Awaitility;
import org.flywaydb.core.Flyway;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@QuarkusTest
class MigrationLocksTest {
    @Inject
    DataSource connections;

    /** The migration has a schema to itself, so that it does not stop the other tests. */
    @Test
    void aMigrationWaitsOutAReplicaThatTakesItsTablesInTheOtherOrder(@TempDir Path folder) throws Exception {
        Files.writeString(folder.resolve("V1__tables.sql"), "create table one (id int); create table two (id int);");
        var flyway =
                Flyway.configure().dataSource(connections).schemas("upgraded").locations("filesystem:" + folder);
        Files.copy(
                Path.of("src/main/resources/db/platform/beforeEachMigrate.sql"),
                folder.resolve("beforeEachMigrate.sql"));
        flyway.load().migrate();
        Files.writeString(
                folder.resolve("V2__columns.sql"), "alter table one add more int; alter table two add more int;");

        try (Connection replica = connections.getConnection();
                var sql = replica.createStatement()) {
            sql.execute("begin; insert into upgraded.two values (1)");
            var migration = CompletableFuture.supplyAsync(() -> flyway.load().migrate().migrationsExecuted);
            Awaitility.await()
                    .atMost(Duration.ofMinutes(1))
                    .pollInSameThread()
                    .pollInterval(Duration.ofMillis(20))
                    .until(() -> {
                        try (var waiting = sql.executeQuery(
                                "select from pg_locks where relation = to_regclass('upgraded.two') and not granted")) {
                            return waiting.next();
                        }
                    });
            sql.execute("insert into upgraded.one values (1); commit");

            assertThat(migration.get()).isEqualTo(1);
        }
    }
}
