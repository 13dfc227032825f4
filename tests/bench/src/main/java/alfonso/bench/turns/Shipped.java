package alfonso.bench.turns;

import alfonso.local.stack.Project;
import alfonso.local.stack.StackSettings;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** The settings that an operator gets. */
public final class Shipped {

    private static final Pattern FLAG = Pattern.compile("\"(-XX:[^\"]+)\"");

    /** What the images' 55% makes of the manifests' lowest limit, 768 MiB. */
    private static final List<String> HEAP = List.of("-Xms422m", "-Xmx422m");

    private Shipped() {}

    /** The images' JVM flags, and the compiler that {@code up} leaves out. Topics have their usual partitions. */
    public static StackSettings settings() {
        List<String> flags = new ArrayList<>(List.of("-XX:TieredStopAtLevel=4"));
        try {
            FLAG.matcher(Files.readString(Project.root().resolve("deploy/Dockerfile")))
                    .results()
                    .forEach(flag -> flags.add(flag.group(1)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        flags.addAll(HEAP);
        return new StackSettings().jvmArguments(flags);
    }
}
