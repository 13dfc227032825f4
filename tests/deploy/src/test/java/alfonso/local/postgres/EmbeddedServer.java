package alfonso.local.postgres;

import alfonso.local.process.DataFolder;
import java.util.List;

/** The PostgreSQL that the project brings with it, whatever the machine has. Only this package can choose it. */
public final class EmbeddedServer {
    public static final int MAJOR = EmbeddedPostgres.MAJOR;

    private EmbeddedServer() {}

    public static LocalPostgres in(DataFolder home) {
        return new LocalPostgres(home, List.of());
    }
}
