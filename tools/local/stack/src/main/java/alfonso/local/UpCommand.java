package alfonso.local;

import alfonso.cli.terminal.OptionRange;
import alfonso.local.process.DataFolder;
import alfonso.local.stack.Project;
import alfonso.local.stack.ReplicaPrograms;
import alfonso.local.stack.Stack;
import alfonso.local.stack.StackSettings;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
        name = "up",
        description = {
            "Run Kafka, PostgreSQL and the six services on loopback, until SIGINT or SIGTERM.",
            "A process that dies is restarted. ALFONSO_* settings in the environment reach the services."
        })
final class UpCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Option(
            names = "--port",
            paramLabel = "PORT",
            description = "The gateway's port, or 0 for a free one. Default: 8080.")
    int port = 8080;

    @Option(
            names = "--data",
            paramLabel = "DIR",
            description = "Where data, keys and logs are kept. Default: .alfonso in the project's root.")
    Path data = Project.root().resolve(".alfonso");

    @Option(
            names = "--rake-bps",
            paramLabel = "BPS",
            description = "The operator's share of winnings, in hundredths of a percent. Default: 0.")
    @Nullable
    Integer rakeBps;

    @Option(
            names = "--notary",
            description = "Also run a notary, which holds half of every new game's dice and witnesses the register.")
    boolean notary;

    @Override
    public Integer call() throws InterruptedException {
        StackSettings settings = settings();
        DataFolder home = DataFolder.at(data);
        try (Stack stack = Stack.start(home, settings, this::report)) {
            stack.notary().ifPresent(url -> report("The notary is at " + url));
            report("%s holds operator.key, auditor.key and the logs. Ctrl-C stops it all.".formatted(home.path()));
            spec.commandLine()
                    .getOut()
                    .println("Alfonso is ready at "
                            + stack.addresses().gateways().get(0));
            // Only a signal ends the wait, and the stack closes itself as the JVM ends.
            new CountDownLatch(1).await();
        }
        return 0;
    }

    private StackSettings settings() {
        var settings =
                new StackSettings().patient().notary(notary).port(OptionRange.check(spec, "--port", port, 0, 65_535));
        System.getenv().forEach((variable, value) -> {
            if (ReplicaPrograms.owns(variable)) {
                report("Ignoring " + variable + ": up sets its own keys and addresses");
            } else if (variable.startsWith("ALFONSO_")) {
                settings.set(variable, value);
            }
        });
        if (rakeBps != null) {
            settings.set("ALFONSO_RAKE_BPS", String.valueOf(OptionRange.check(spec, "--rake-bps", rakeBps, 0, 10_000)));
        }
        return settings;
    }

    private void report(String line) {
        spec.commandLine().getErr().println(line);
    }
}
