package alfonso.ledger.reports;

import alfonso.ledger.books.Journal;
import alfonso.ledger.books.JournalFilter;
import alfonso.ledger.books.JournalReader;
import alfonso.messages.money.Currencies;
import alfonso.messages.money.Transfer;
import alfonso.platform.store.csv.Csv;
import alfonso.platform.store.transaction.Database;
import alfonso.platform.web.Answer;
import alfonso.platform.web.Page;
import alfonso.platform.web.Paging;
import alfonso.platform.web.Parameters;
import alfonso.platform.web.TimeRange;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Every transfer, oldest first, as a feed: its cursor is always the place to resume. As CSV, a period comes whole. */
@Path("/v1/ledger/journal")
public class JournalResource {
    public record Search(
            @QueryParam("currency") @Nullable String currency,
            @QueryParam("reference") @Nullable String reference,
            @QueryParam("game") @Nullable String game,
            @QueryParam("transfer") @Nullable String transfer) {}

    private static final List<String> COLUMNS = List.of(
            "position",
            "transfer",
            "at",
            "kind",
            "game",
            "subject",
            "account",
            "player",
            "currency",
            "amount",
            "reference",
            "note",
            "corrects");

    private final Database database;
    private final Currencies currencies;
    private final Journal journal;
    private final JournalReader reader;

    JournalResource(Database database, Currencies currencies, Journal journal, JournalReader reader) {
        this.database = database;
        this.currencies = currencies;
        this.journal = journal;
        this.reader = reader;
    }

    @GET
    public Response read(
            @BeanParam TimeRange period,
            @BeanParam Search search,
            @BeanParam Paging paging,
            @BeanParam Csv.Choice format,
            @BeanParam CsvPart part) {
        JournalFilter filter = new JournalFilter(
                period.start(),
                period.end(),
                Optional.ofNullable(search.currency())
                        .map(code -> currencies.require(code).code()),
                Parameters.text("reference", search.reference(), Transfer.MAX_REFERENCE),
                Parameters.uuid("game", search.game()),
                Parameters.uuid("transfer", search.transfer()));
        if (format.isCsv() && period.isGiven()) {
            List<Transfer> transfers = find(part.after(paging), filter, CsvPart.TRANSFERS);
            return CsvPart.end(withEntries(part.begin(COLUMNS), transfers), transfers);
        }
        long after = paging.position().orElse(0);
        Page<Transfer> page = Page.ofFeed(find(after, filter, paging.size()), after, Transfer::position);
        return format.isCsv()
                ? withEntries(part.begin(COLUMNS), page.items())
                        .answer()
                        .header(Page.NEXT_HEADER, page.next())
                        .build()
                : Answer.ok(page).toResponse();
    }

    private List<Transfer> find(long after, JournalFilter filter, int most) {
        long horizon = database.read(journal::horizon);
        return database.read(() -> reader.between(after, horizon, filter, most));
    }

    private static Csv withEntries(Csv csv, List<Transfer> transfers) {
        for (Transfer transfer : transfers) {
            for (Transfer.Entry entry : transfer.entries()) {
                csv.row(
                        transfer.position(),
                        transfer.id(),
                        transfer.at(),
                        transfer.kind(),
                        transfer.game(),
                        transfer.subject(),
                        entry.account().name().toLowerCase(Locale.ROOT),
                        Csv.text(entry.player()),
                        transfer.currency(),
                        entry.amount(),
                        Csv.text(transfer.reference()),
                        Csv.text(transfer.note()),
                        transfer.corrects());
            }
        }
        return csv;
    }
}
