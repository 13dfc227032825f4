package alfonso.local.stack;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** The six services. */
public enum Service {
    GATEWAY,
    LOBBY,
    RULES,
    DICE,
    LEDGER,
    BACKOFFICE;

    /** The five behind the gateway, each with a database. */
    public static List<Service> inner() {
        return List.of(LOBBY, RULES, DICE, LEDGER, BACKOFFICE);
    }

    public String module() {
        return this == GATEWAY ? id() : id() + "-service";
    }

    /** The name of its database, and the stem of its processes' names. */
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    public boolean isBuiltIn(Path project) {
        return Files.isRegularFile(jar(project));
    }

    Path jar(Path project) {
        return project.resolve(module()).resolve("target/quarkus-app/quarkus-run.jar");
    }
}
