package alfonso.ledger.reports;

import alfonso.messages.money.Transfer;
import alfonso.messages.problems.ProblemException;
import alfonso.platform.store.csv.Csv;
import alfonso.platform.web.Page;
import alfonso.platform.web.Paging;
import alfonso.platform.web.Parameters;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.Response;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A part of a CSV that is too long to hold. The gateway asks for one after the other, and streams them as one answer. */
public record CsvPart(@QueryParam(Page.REST) @Nullable String rest) {
    static final int TRANSFERS = 2000;

    /** The position after which it begins. */
    long after(Paging paging) {
        if (paging.cursor() != null || paging.limit() != null) {
            throw ProblemException.invalid("this CSV comes whole, and takes neither cursor nor limit");
        }
        return Parameters.number(Page.REST, rest, 0, Long.MAX_VALUE).orElse(0);
    }

    Csv begin(List<String> columns) {
        return rest == null ? new Csv().row(columns.toArray()) : new Csv();
    }

    static Response end(Csv csv, List<Transfer> transfers) {
        return csv.answer()
                .header(
                        Page.REST_HEADER,
                        transfers.size() < TRANSFERS
                                ? null
                                : transfers.get(TRANSFERS - 1).position())
                .build();
    }
}
