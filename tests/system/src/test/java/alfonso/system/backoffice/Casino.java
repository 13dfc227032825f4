package alfonso.system.backoffice;

import static alfonso.system.fixtures.Checks.eventually;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import alfonso.chaos.clock.ClockAgent;
import alfonso.client.Api;
import alfonso.client.PlayerSession;
import alfonso.client.Transport;
import alfonso.local.process.ChildProcess;
import alfonso.local.process.DataFolder;
import alfonso.local.process.SecretFile;
import alfonso.local.stack.Project;
import alfonso.local.stack.Replica;
import alfonso.local.stack.Service;
import alfonso.local.stack.Stack;
import alfonso.local.stack.StackSettings;
import alfonso.system.fixtures.Cli;
import alfonso.system.fixtures.People;
import alfonso.system.fixtures.SuperuserSql;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.stream.Stream;

/** A stack that holds nothing else: two gateways and two ledgers, whose clocks can be moved, and a house that plays for euros. */
final class Casino implements AutoCloseable {
    private static final Path FOLDER = Project.root().resolve("tests/system/target/casino");

    private final Path clocks;
    private final Stack stack;

    Casino() {
        DataFolder.delete(FOLDER);
        DataFolder home = DataFolder.at(FOLDER);
        clocks = home.folder("clocks");
        stack = Stack.start(
                home,
                new StackSettings()
                        .replicas(Service.GATEWAY, 2)
                        .replicas(Service.LEDGER, 2)
                        .set("ALFONSO_CURRENCIES", "EUR:2:1000")
                        .set("ALFONSO_RAKE_BPS", "500")
                        .set("ALFONSO_SNAPSHOT_EVERY", "7")
                        .set("ALFONSO_TOPICS_PARTITIONS", "4")
                        .set("ALFONSO_LIMITS_CALLS_PER_SECOND", "10000")
                        .set("ALFONSO_LIMITS_OPEN_SEATS", "100")
                        .set("ALFONSO_LIMITS_RUNNING_GAMES", "100")
                        .set(Service.LEDGER, "JAVA_TOOL_OPTIONS", String.join(" ", ClockAgent.arguments(clocks)))
                        .serviceArguments("-XX:+UnlockDiagnosticVMOptions", "-XX:-BytecodeVerificationRemote"),
                System.out::println);
    }

    Stack stack() {
        return stack;
    }

    /** Its calls go to the two gateways in turn, and so to the two ledgers. */
    Api operator() {
        return new Api(new Transport(stack.addresses().gateways()))
                .as(stack.secrets().operatorKey());
    }

    PlayerSession player(long euros) {
        PlayerSession player = PlayerSession.registered(operator(), People.newId(), "Player");
        if (euros > 0) {
            operator().deposit(player.id(), People.EUR, euros);
        }
        return player;
    }

    SuperuserSql sql(Service service) {
        return new SuperuserSql(stack.addresses().databaseOf(service));
    }

    /** Returns once both ledgers' clocks are that far ahead, which the time of a deposit shows. */
    void moveClock(Duration ahead) throws IOException {
        for (Replica ledger : stack.addresses().replicasOf(Service.LEDGER)) {
            SecretFile.write(clocks.resolve(ledger.name()), String.valueOf(ahead.toSeconds()));
        }
        for (URI gateway : stack.addresses().gateways()) {
            Api one = operator().through(new Transport(List.of(gateway)));
            eventually(() -> assertThat(one.fundHouse("MRV", 1).at())
                    .isCloseTo(Instant.now().plus(ahead), within(30, ChronoUnit.SECONDS)));
        }
    }

    Cli reconcile(Object... options) {
        return Cli.run(Stream.concat(
                        Stream.of(
                                "reconcile",
                                "--url",
                                stack.addresses().gateways().get(0),
                                "--key-file",
                                FOLDER.resolve("auditor.key")),
                        Stream.of(options))
                .toArray());
    }

    @Override
    public void close() {
        // A broker takes long to stop in order.
        stack.processes().stream()
                .filter(child -> !child.name().equals("postgres"))
                .forEach(ChildProcess::kill);
        stack.close();
    }
}
