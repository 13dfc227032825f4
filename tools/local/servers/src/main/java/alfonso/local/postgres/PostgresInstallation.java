package alfonso.local.postgres;

import static java.util.Objects.requireNonNullElse;

import alfonso.local.process.CommandLines;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A folder that holds {@code initdb} and {@code postgres}. */
record PostgresInstallation(Path bin, int major) {
    private static final int OLDEST_MAJOR = 14;
    private static final Pattern VERSION = Pattern.compile("\\(PostgreSQL\\) (\\d+)");

    /** The machine's own, newest first: those on the PATH, and those that Debian and Red Hat keep off it. */
    static List<PostgresInstallation> onThisMachine() {
        Stream<Path> onPath = Pattern.compile(File.pathSeparator)
                .splitAsStream(requireNonNullElse(System.getenv("PATH"), ""))
                .map(folder -> Path.of(folder).toAbsolutePath());
        Stream<Path> packaged = Stream.concat(within("/usr/lib/postgresql", ""), within("/usr", "pgsql-"));
        return Stream.concat(packaged, onPath)
                .filter(bin -> Files.isExecutable(bin.resolve("initdb")) && Files.isExecutable(bin.resolve("postgres")))
                .map(bin -> new PostgresInstallation(bin, majorOf(bin)))
                .filter(installation -> installation.major() >= OLDEST_MAJOR)
                .sorted(Comparator.comparingInt(PostgresInstallation::major).reversed())
                .toList();
    }

    private static Stream<Path> within(String parent, String prefix) {
        File[] folders = new File(parent).listFiles((folder, name) -> name.startsWith(prefix));
        return folders == null
                ? Stream.empty()
                : Arrays.stream(folders).map(folder -> folder.toPath().resolve("bin"));
    }

    private static int majorOf(Path bin) {
        String postgres = bin.resolve("postgres").toString();
        var version = VERSION.matcher(CommandLines.run(postgres, List.of(postgres, "--version")));
        return version.find() ? Integer.parseInt(version.group(1)) : 0;
    }
}
