package alfonso.local.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Builds command lines, and runs short ones. */
public final class CommandLines {
    private CommandLines() {}

    /** A JVM like this one, set up to share a small machine with several others. The arguments can override that. */
    public static List<String> java(int heapMegabytes, List<String> arguments) {
        var command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xms" + heapMegabytes / 2 + "m",
                "-Xmx" + heapMegabytes + "m",
                "-XX:+UseSerialGC",
                "-XX:+ExitOnOutOfMemoryError",
                "-XX:-UsePerfData",
                // Only Linux has these pages, which spare a virtual machine many a costly address lookup.
                "-XX:+IgnoreUnrecognizedVMOptions",
                "-XX:+UseTransparentHugePages",
                "-Djava.net.preferIPv4Stack=true",
                // Below this, loading classes sets off no full collection.
                "-XX:MetaspaceSize=128m",

                // Leaving out the optimising compiler halves it.
                "-XX:TieredStopAtLevel=1"));
        command.addAll(arguments);
        return command;
    }

    /** Runs a command to its end, and returns what it printed. */
    public static String run(String name, List<String> command) {
        try {
            Process process = builder(command).start();
            String output = new String(process.getInputStream().readAllBytes(), UTF_8).strip();
            if (process.onExit().join().exitValue() != 0) {
                throw new CannotStart(name + " failed: " + output);
            }
            return output;
        } catch (IOException e) {
            throw new CannotStart("Cannot run " + name + ": " + e.getMessage(), e);
        }
    }

    /** Settings that the user's shell holds for some other Kafka, PostgreSQL or Alfonso are not inherited. */
    static ProcessBuilder builder(List<String> command) {
        var builder = new ProcessBuilder(command).redirectErrorStream(true);
        builder.environment().keySet().removeIf(name -> name.matches("(ALFONSO_|QUARKUS_|KAFKA_|PG).*"));
        return builder;
    }
}
