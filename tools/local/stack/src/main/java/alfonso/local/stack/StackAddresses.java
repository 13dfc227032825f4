package alfonso.local.stack;

import alfonso.local.postgres.DatabaseLogin;
import alfonso.local.postgres.PostgresFolder;
import alfonso.local.postgres.Superuser;
import alfonso.local.process.DataFolder;
import alfonso.local.process.SecretFile;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Where the parts of a stack listen. A stack keeps it in {@code stack.json}, so that other programs can find them. */
public record StackAddresses(String bootstrapServers, Map<Service, DatabaseLogin> databases, List<Replica> replicas) {
    private static final ObjectMapper JSON = new ObjectMapper();

    public static StackAddresses readFrom(DataFolder home) {
        try {
            return JSON.readValue(fileIn(home).toFile(), StackAddresses.class);
        } catch (IOException e) {
            throw new UncheckedIOException("No stack has run in " + home.path(), e);
        }
    }

    public List<Replica> replicasOf(Service service) {
        return replicas.stream().filter(replica -> replica.service() == service).toList();
    }

    public List<URI> gateways() {
        return replicasOf(Service.GATEWAY).stream().map(Replica::url).toList();
    }

    public DatabaseLogin databaseOf(Service service) {
        return Objects.requireNonNull(databases.get(service), () -> service.id() + " has no database");
    }

    /** The administrator of the PostgreSQL that runs in that folder. */
    public Superuser superuserIn(DataFolder home) {
        URI server = databaseOf(Service.LEDGER).uri();
        return new Superuser(
                server.getHost(),
                server.getPort(),
                "postgres",
                SecretFile.readOrCreate(new PostgresFolder(home).passwordFile()));
    }

    public static Path fileIn(DataFolder home) {
        return home.path().resolve("stack.json");
    }

    void writeTo(DataFolder home) {
        try {
            // A temporary file is owner-only, as the databases' passwords need.
            Path draft = Files.createTempFile(home.path(), "stack", null);
            JSON.writerWithDefaultPrettyPrinter().writeValue(draft.toFile(), this);
            Files.move(draft, fileIn(home), StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
