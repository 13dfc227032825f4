package alfonso.ledger.reports;

import alfonso.ledger.books.Journal;
import alfonso.messages.money.Transfer;
import alfonso.platform.store.transaction.Database;
import alfonso.platform.web.Answer;
import alfonso.platform.web.Page;
import alfonso.platform.web.Paging;
import alfonso.platform.web.Parameters;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.HeaderParam;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.Response;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Every transfer, oldest first, as a feed: its cursor is always the place to resume. */
@Path("/v1/ledger/journal")
public class JournalResource {

    private enum Format {
        JSON,
        CSV
    }

    private final Database database;
    private final Journal journal;

    JournalResource(Database database, Journal journal) {
        this.database = database;
        this.journal = journal;
    }

    @GET
    public Response read(
            @BeanParam Paging paging,
            @QueryParam("format") @Nullable String format,
            @HeaderParam(HttpHeaders.ACCEPT) @Nullable String accept) {
        Format wanted = Parameters.choice("format", format, Format.class)
                .orElse(accept != null && accept.startsWith("text/csv") ? Format.CSV : Format.JSON);
        long after = paging.position().orElse(0);
        long horizon = database.read(journal::horizon);
        List<Transfer> transfers = database.read(() -> journal.between(after, horizon, paging.size()));
        String next = String.valueOf(
                transfers.isEmpty()
                        ? after
                        : transfers.get(transfers.size() - 1).position());
        if (wanted == Format.JSON) {
            return Answer.ok(new Page<>(transfers, next)).toResponse();
        }
        return Response.ok(JournalCsv.of(transfers), "text/csv; charset=utf-8")
                .header(Page.NEXT_HEADER, next)
                .build();
    }
}
