package alfonso.system.recovery;

import static alfonso.system.fixtures.Checks.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import alfonso.client.Api;
import alfonso.client.Transport;
import alfonso.local.process.ChildProcess;
import alfonso.local.process.DataFolder;
import alfonso.local.stack.Project;
import alfonso.local.stack.Service;
import alfonso.local.stack.Stack;
import alfonso.local.stack.StackSettings;
import alfonso.system.fixtures.Cli;
import alfonso.system.fixtures.SuperuserSql;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;

/** A stack for one class of tests, which may destroy any part of it. Its logs stay in {@code target/recovery}. */
final class OwnStack implements AutoCloseable {

    private static final Path FOLDER = Project.root().resolve("tests/system/target/recovery");

    private Stack stack;
    private long lastRestore;

    OwnStack() {
        DataFolder.delete(FOLDER);
        start();
    }

    void start() {
        stack = Stack.start(
                DataFolder.at(data()),
                new StackSettings()
                        .withoutBackoff()
                        .port(stack == null ? 0 : gateway().getPort())
                        .set("ALFONSO_CURRENCIES", "EUR:2")
                        .set("ALFONSO_TOPICS_PARTITIONS", "3")
                        .set("ALFONSO_LIMITS_CALLS_PER_SECOND", "10000")
                        .serviceArguments("-XX:+UnlockDiagnosticVMOptions", "-XX:-BytecodeVerificationRemote"),
                System.out::println);
    }

    Stack get() {
        return stack;
    }

    /** What the manual's commands take for the project's folder. */
    Path folder() {
        return FOLDER;
    }

    Path data() {
        return FOLDER.resolve(".alfonso");
    }

    URI gateway() {
        return stack.addresses().gateways().get(0);
    }

    Api operator() {
        return new Api(new Transport(List.of(gateway()))).as(stack.secrets().operatorKey());
    }

    SuperuserSql sql(Service service) {
        return new SuperuserSql(stack.addresses().databaseOf(service));
    }

    /** Kills a server and deletes its folder. The stack starts an empty one. */
    void lose(String server) {
        stack.process(server).kill();
        DataFolder.delete(data().resolve(server));
        stack.process(server).launch();
    }

    /** No inner service runs meanwhile. */
    void whileStopped(Runnable loss) {
        List<ChildProcess> services = Service.inner().stream()
                .map(service -> stack.process(service.id() + "-1"))
                .toList();
        services.forEach(ChildProcess::kill);
        loss.run();
        services.forEach(ChildProcess::launch);
        ChildProcess.awaitReady(services);
    }

    Cli auditHouse() {
        return Cli.run(
                "audit",
                "--all",
                "--url",
                gateway(),
                "--key-file",
                data().resolve("auditor.key"),
                "--state",
                FOLDER.resolve("audit"));
    }

    /** Every game is in it, and it begins as it did at the last look. Only a loss of both stores may give it a new name. */
    void assertRegisterGoesOn() {
        eventually(() -> assertThat(sql(Service.RULES).number("select count(*) from register_queue"))
                .isZero());
        if (restoredAt() > lastRestore) {
            lastRestore = restoredAt();
            DataFolder.delete(FOLDER.resolve("audit"));
        }
        long games = sql(Service.RULES).number("select count(*) from heads where closed");
        assertThat(auditHouse().assertExit(0).out()).contains("Games     " + games + " closed");
    }

    private long restoredAt() {
        return sql(Service.RULES).number("select coalesce(extract(epoch from max(restored_at)), 0) from register_head");
    }

    Cli reconcile() {
        return Cli.run("reconcile", "--url", gateway(), "--key-file", data().resolve("auditor.key"));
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
