package alfonso.dice.statistics;

import alfonso.dice.statistics.domain.DieStatistics;
import alfonso.platform.store.transaction.Database;
import alfonso.platform.web.Page;
import alfonso.platform.web.Paging;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;

@Path("/v1/dice/statistics")
public class StatisticsResource {

    private final Database database;
    private final FaceCounts faces;

    StatisticsResource(Database database, FaceCounts faces) {
        this.database = database;
        this.faces = faces;
    }

    @GET
    public Page<DieStatistics> statistics(@BeanParam Paging paging) {
        return paging.slice(database.read(faces::statistics));
    }
}
