package alfonso.rules.clocks;

import alfonso.platform.store.transaction.Database;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import java.util.List;

/** Tells the gateways where their ticks are needed. It is not part of the public API. */
@Path("/v1/ticking-partitions")
public class ClocksResource {

    private final Database database;
    private final TurnTimeouts timeouts;

    ClocksResource(Database database, TurnTimeouts timeouts) {
        this.database = database;
        this.timeouts = timeouts;
    }

    @GET
    public List<Integer> partitions() {
        return database.read(timeouts::partitionsInUse);
    }
}
