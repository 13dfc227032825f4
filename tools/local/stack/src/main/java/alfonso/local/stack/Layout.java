package alfonso.local.stack;

import alfonso.local.postgres.Database;
import alfonso.local.process.Home;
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
public record Layout(String bootstrapServers, Map<Service, Database> databases, List<Replica> replicas) {
    private static final ObjectMapper JSON = new ObjectMapper();

    public static Layout readFrom(Home home) {
        try {
            return JSON.readValue(fileIn(home).toFile(), Layout.class);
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

    public Database databaseOf(Service service) {
        return Objects.requireNonNull(databases.get(service), () -> service.id() + " has no database");
    }

    static Path fileIn(Home home) {
        return home.path().resolve("stack.json");
    }

    void writeTo(Home home) {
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
