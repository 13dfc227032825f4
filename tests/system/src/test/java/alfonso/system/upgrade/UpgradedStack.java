package alfonso.system.upgrade;

import static alfonso.system.fixtures.Checks.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import alfonso.client.Api;
import alfonso.local.postgres.DatabaseLogin;
import alfonso.local.process.CannotStart;
import alfonso.local.process.DataFolder;
import alfonso.local.stack.Project;
import alfonso.local.stack.Service;
import alfonso.local.stack.Stack;
import alfonso.local.stack.StackAddresses;
import alfonso.local.stack.StackSettings;
import alfonso.system.fixtures.SuperuserSql;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.concurrent.ExecutionException;
import java.util.stream.Stream;

/**
 * Today's build, started on a fixture's data. Its logs stay in {@code target/upgrade}.
 *
 * @param age how long ago the release was stopped, and so by how much its {@link Expiries} were put off
 */
record UpgradedStack(Stack stack, Duration age) {

    static UpgradedStack start(Fixture fixture, Manifest manifest) throws IOException {
        Duration age = Duration.between(manifest.stoppedAt(), Instant.now()).truncatedTo(ChronoUnit.SECONDS);
        Path folder = Project.root().resolve("tests/system/target/upgrade").resolve(fixture.toString());
        DataFolder.delete(folder);
        DataFolder home = DataFolder.at(folder);
        SecretsDump.load(fixture.secrets(), home);
        var settings = new StackSettings().beforeServices(addresses -> load(fixture, addresses, age));
        manifest.settings().forEach(settings::set);
        return new UpgradedStack(Stack.start(home, settings, System.out::println), age);
    }

    void empty(Service... services) {
        Stream.of(services).forEach(service -> stack.superuser().replaceDatabase(service.id(), null));
    }

    /** Returns once the ledger and the lobby have refilled it. The ledger is left with no signatures, as the release left it. */
    void loseKafka(Api operator) {
        String ledger = stack.addresses().databaseOf(Service.LEDGER).jdbcUrl();
        new SuperuserSql(new DatabaseLogin(
                        ledger, "postgres", stack.superuser().login().password()))
                .tamper("delete from statements");
        stack.process("kafka-1").kill();
        DataFolder.delete(stack.home().path().resolve("kafka-1"));
        stack.process("kafka-1").launch();
        eventually(
                () -> assertThat(stack.process("ledger-1").logFile()).content().contains("Refilled"));
        operator.putPlayer("after-the-refill", "Newcomer");
    }

    private static void load(Fixture fixture, StackAddresses addresses, Duration age) {
        try {
            for (Service service : Service.inner()) {
                if (Files.exists(fixture.database(service))) {
                    DatabaseDump.load(fixture.database(service), addresses.databaseOf(service));
                }
            }
            Expiries.putOff(addresses, age);
            new TopicDump(addresses.bootstrapServers()).load(fixture.topics(), age);
        } catch (IOException | SQLException | ExecutionException e) {
            throw new CannotStart("Cannot load the fixture " + fixture + ": " + e, e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CannotStart("Interrupted while loading the fixture " + fixture, e);
        }
    }
}
