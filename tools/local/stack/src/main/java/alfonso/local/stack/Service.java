package alfonso.local.stack;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** The five services. */
public enum Service {
    GATEWAY,
    LOBBY,
    RULES,
    DICE,
    LEDGER;

    /** The four behind the gateway, each with a database. */
    public static List<Service> inner() {
        return List.of(LOBBY, RULES, DICE, LEDGER);
    }

    public String module() {
        return this == GATEWAY ? id() : id() + "-service";
    }

    /** The name of its database, and the stem of its processes' names. */
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    Path jar(Path project) {
        return project.resolve(module()).resolve("target/quarkus-app/quarkus-run.jar");
    }
}
