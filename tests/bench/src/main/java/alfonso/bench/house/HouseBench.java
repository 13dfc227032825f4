package alfonso.bench.house;

import alfonso.bench.parts.SampleGame;
import alfonso.bench.report.Figures;
import alfonso.bench.report.Output;
import alfonso.cli.terminal.OptionRange;
import alfonso.client.Api;
import alfonso.client.ApiRequest;
import alfonso.client.Transport;
import alfonso.gamelog.json.LogJson;
import alfonso.gamelog.register.SignedCheckpoint;
import alfonso.local.process.CommandLines;
import alfonso.local.process.DataFolder;
import alfonso.local.process.Waiting;
import alfonso.local.stack.Project;
import alfonso.local.stack.Service;
import alfonso.local.stack.Stack;
import alfonso.local.stack.StackSettings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
        name = "house",
        description = {
            "Time \"audit --all\" of a house of closed games of azar, first at a tenth of its size.",
            "The services have the heaps and compiler of \"up\", and share the machine with the auditor."
        },
        sortOptions = false)
public final class HouseBench implements Callable<Integer> {
    private static final int AUDITORS_HEAP_MEGABYTES = 128;

    @Spec
    CommandSpec spec;

    @Mixin
    Output output;

    @Option(names = "--games", paramLabel = "N", description = "Default: ${DEFAULT-VALUE}.")
    int games = 100_000;

    @Option(
            names = "--go",
            description =
                    "Also have Go's sumdb packages verify the register. It needs Debian's golang-go and golang-golang-x-mod-dev.")
    boolean go;

    private final Figures figures = new Figures();

    private record Run(double seconds, long residentMebibytes) {}

    @Override
    public Integer call() throws IOException, SQLException {
        OptionRange.check(spec, "--games", games, 10, 10_000_000);
        try (Stack stack = Stack.start(DataFolder.temporary(), new StackSettings(), output::progress)) {
            Files.writeString(stack.home().path().resolve("keys.json"), LogJson.write(SampleGame.KEYS));
            Path earlier = Files.writeString(
                    stack.home().path().resolve("checkpoint"),
                    measure("tenth", 0, games / 10, stack).note());
            measure("whole", games / 10, games, stack);
            if (go) {
                output.progress(CommandLines.run(
                        "Go's check",
                        List.of(
                                "env",
                                "GO111MODULE=off",
                                "GOPATH=/usr/share/gocode",
                                "go",
                                "run",
                                Project.root()
                                        .resolve("tests/bench/sumdb/verify.go")
                                        .toString(),
                                stack.addresses().gateways().get(0).toString(),
                                earlier.toString(),
                                new UUID(0, games / 2).toString())));
            }
        }
        output.print(figures);
        return 0;
    }

    private SignedCheckpoint measure(String name, int before, int size, Stack stack) throws IOException, SQLException {
        output.progress("Writing games until there are %,d".formatted(size));
        long events = new SyntheticGames(stack.addresses().databaseOf(Service.RULES)).add(before, size);
        Api anyone = new Api(new Transport(stack.addresses().gateways()));
        Supplier<SignedCheckpoint> checkpoint = () -> SignedCheckpoint.parse(
                anyone.send(ApiRequest.get("/v1/register/checkpoint")).orThrow().body());
        while (checkpoint.get().checkpoint().size() < 2L * size) {
            Waiting.pause(Duration.ofSeconds(1));
        }
        output.progress("Auditing");
        Run first = audit(stack, name, String.format(Locale.ROOT, "%,d audited now", size));
        Run again = audit(stack, name, String.format(Locale.ROOT, "%,d passed earlier", size));
        figures.add(name + "Games", "games (%s)".formatted(name), size)
                .add(name + "EventsPerGame", "events a game", events / (double) (size - before))
                .add(
                        name + "GamesPerSecond",
                        "games audited a second, the JVM's start included",
                        size / first.seconds())
                .add(
                        name + "ResidentMiB",
                        "MiB resident at most, with a heap of " + AUDITORS_HEAP_MEGABYTES,
                        first.residentMebibytes())
                .add(name + "AgainSeconds", "seconds for a second run, with nothing new", again.seconds());
        return checkpoint.get();
    }

    /** In a JVM of its own, so that its memory can be read. */
    private static Run audit(Stack stack, String state, String expected) throws IOException {
        Path home = stack.home().path();
        Path printed = home.resolve("printed");
        List<String> command = CommandLines.java(
                AUDITORS_HEAP_MEGABYTES,
                List.of(
                        "-XX:TieredStopAtLevel=4",
                        "-Xms16m",
                        "-cp",
                        System.getProperty("java.class.path"),
                        "alfonso.cli.Main",
                        "audit",
                        "--all",
                        "--url=" + stack.addresses().gateways().get(0),
                        "--key-file=" + home.resolve("auditor.key"),
                        "--keys=" + home.resolve("keys.json"),
                        "--state=" + home.resolve(state)));
        long begun = System.nanoTime();
        Process auditor = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(printed.toFile())
                .start();
        CompletableFuture<Long> ended = auditor.onExit().thenApply(exited -> System.nanoTime());
        long kibibytes = 0;
        while (auditor.isAlive()) {
            String resident = CommandLines.run(
                    "ps", List.of("sh", "-c", "ps -o rss= -p \"$0\" || echo 0", String.valueOf(auditor.pid())));
            kibibytes = Math.max(kibibytes, Long.parseLong(resident));
            Waiting.pause(Duration.ofMillis(500));
        }
        if (auditor.exitValue() != 0 || !Files.readString(printed).contains(expected)) {
            throw new IllegalStateException("the audit did not pass: " + Files.readString(printed));
        }
        return new Run((ended.join() - begun) / 1e9, kibibytes >> 10);
    }
}
