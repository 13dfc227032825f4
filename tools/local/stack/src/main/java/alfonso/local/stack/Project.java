package alfonso.local.stack;

import java.nio.file.Path;

/** Where the project is checked out. The launcher and the build say so in {@code -Dalfonso.root}. */
public final class Project {
    private Project() {}

    public static Path root() {
        return Path.of(System.getProperty("alfonso.root", "")).toAbsolutePath().normalize();
    }
}
