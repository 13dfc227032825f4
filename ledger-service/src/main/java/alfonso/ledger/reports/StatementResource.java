package alfonso.ledger.reports;

import static java.util.Objects.requireNonNull;

import alfonso.ledger.books.JournalFilter;
import alfonso.ledger.books.JournalReader;
import alfonso.ledger.books.PastBalances;
import alfonso.ledger.books.Snapshots;
import alfonso.messages.access.Caller;
import alfonso.messages.money.Currencies;
import alfonso.messages.money.Transfer;
import alfonso.platform.store.csv.Csv;
import alfonso.platform.store.transaction.Database;
import alfonso.platform.web.Answer;
import alfonso.platform.web.ForwardedCall;
import alfonso.platform.web.Paging;
import alfonso.platform.web.TimeRange;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What has happened to a player's money: newest first in pages, or oldest first as one CSV. */
@Path("/v1/players/{player}/entries")
public class StatementResource {

    private final Database database;
    private final Currencies currencies;
    private final JournalReader journal;
    private final PastBalances balances;

    StatementResource(Database database, Currencies currencies, JournalReader journal, PastBalances balances) {
        this.database = database;
        this.currencies = currencies;
        this.journal = journal;
        this.balances = balances;
    }

    @GET
    public Response read(
            @PathParam("player") String player,
            @QueryParam("currency") @Nullable String currency,
            @BeanParam TimeRange period,
            @BeanParam Paging paging,
            @BeanParam Csv.Choice format,
            @BeanParam CsvPart part,
            @BeanParam ForwardedCall call) {
        JournalFilter filter = JournalFilter.of(
                period,
                Optional.ofNullable(currency)
                        .map(code -> currencies.require(code).code()));
        return database.read(() -> format.isCsv()
                ? csv(player, filter, paging, part, call.caller())
                : page(player, filter, paging, call.caller()));
    }

    private Response page(String player, JournalFilter filter, Paging paging, Caller reader) {
        List<Transfer> transfers = journal.concerning(
                player,
                new Snapshots.Span(0, paging.position().orElse(Long.MAX_VALUE) - 1),
                filter,
                /* newestFirst= */ true,
                paging.probeSize());
        return Answer.ok(paging.page(transfers, Transfer::position, linesOf(transfers, player, reader)))
                .toResponse();
    }

    private Response csv(String player, JournalFilter filter, Paging paging, CsvPart part, Caller reader) {
        List<Transfer> transfers = journal.concerning(
                player,
                new Snapshots.Span(part.after(paging), Long.MAX_VALUE),
                filter,
                /* newestFirst= */ false,
                CsvPart.TRANSFERS);
        Csv csv = part.begin(StatementLine.COLUMNS);
        transfers.stream().map(linesOf(transfers, player, reader)).forEach(line -> line.addTo(csv));
        return CsvPart.end(csv, transfers);
    }

    private Function<Transfer, StatementLine> linesOf(List<Transfer> transfers, String player, Caller reader) {
        Map<Long, PastBalances.Balance> after = balances.after(transfers, player);
        return transfer -> StatementLine.of(transfer, player, requireNonNull(after.get(transfer.position())), reader);
    }
}
