package alfonso.ledger.reports;

import alfonso.ledger.books.Balances;
import alfonso.ledger.books.Journal;
import alfonso.ledger.books.PastBalances;
import alfonso.ledger.books.PastBalances.Balance;
import alfonso.ledger.books.domain.AccountId;
import alfonso.messages.money.Transfer.Account;
import alfonso.platform.store.transaction.Database;
import alfonso.platform.web.Page;
import alfonso.platform.web.Paging;
import alfonso.platform.web.Parameters;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.QueryParam;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.ToLongFunction;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the accounts hold, or held as the instant {@code ?at=} began. */
@Path("/v1")
public class AccountsResource {

    /** The five add up to 0. */
    public record TrialBalance(String currency, long outside, long available, long held, long house, long rake) {}

    /** An account's balance, which reflects every transfer up to {@code position} and none after it. A past one has no position. */
    public record AccountBalance(
            Account account,
            @Nullable String player,
            String currency,
            long balance,
            @Nullable Long position) {}

    private static final Pattern CURSOR =
            Pattern.compile("(OUTSIDE|AVAILABLE|HELD|HOUSE|RAKE)~([^~\\x00]*)~([^\\x00]*)");

    private final Database database;
    private final Balances balances;
    private final Journal journal;
    private final PastBalances past;

    AccountsResource(Database database, Balances balances, Journal journal, PastBalances past) {
        this.database = database;
        this.balances = balances;
        this.journal = journal;
        this.past = past;
    }

    @GET
    @Path("players/{player}/balances")
    public Page<Balance> balances(
            @PathParam("player") String player, @QueryParam("at") @Nullable String at, @BeanParam Paging paging) {
        Map<AccountId, Long> sums = database.read(() -> {
            Map<AccountId, Long> present = balances.of(player);
            return Parameters.time("at", at)
                    .map(time -> past.at(time, present.keySet()))
                    .orElse(present);
        });
        return paging.slice(currenciesIn(sums)
                .map(currency -> new Balance(
                        currency,
                        sums.getOrDefault(AccountId.wallet(player, currency), 0L),
                        sums.getOrDefault(AccountId.held(player, currency), 0L)))
                .toList());
    }

    @GET
    @Path("ledger/trial-balance")
    public Page<TrialBalance> trialBalance(@QueryParam("at") @Nullable String at, @BeanParam Paging paging) {
        Map<AccountId, Long> sums = database.read(() -> {
            Map<AccountId, Long> present = balances.totals();
            return Parameters.time("at", at)
                    .map(time -> past.totalsAt(time, present.keySet()))
                    .orElse(present);
        });
        return paging.slice(currenciesIn(sums)
                .map(currency -> {
                    ToLongFunction<Account> total =
                            account -> sums.getOrDefault(new AccountId(account, null, currency), 0L);
                    return new TrialBalance(
                            currency,
                            total.applyAsLong(Account.OUTSIDE),
                            total.applyAsLong(Account.AVAILABLE),
                            total.applyAsLong(Account.HELD),
                            total.applyAsLong(Account.HOUSE),
                            total.applyAsLong(Account.RAKE));
                })
                .toList());
    }

    @GET
    @Path("ledger/accounts")
    public Page<AccountBalance> accounts(@QueryParam("at") @Nullable String at, @BeanParam Paging paging) {
        AccountId after =
                paging.cursorOf(CURSOR).map(AccountsResource::accountAt).orElse(null);
        int rows = paging.probeSize();
        Optional<Instant> time = Parameters.time("at", at);
        return database.read(() -> {
            // Writers wait from here until the page is read, so it shows the books at exactly this position.
            Long position = time.isPresent() ? null : journal.horizon();
            Map<AccountId, Long> present = balances.page(after, rows);
            return paging.page(
                    List.copyOf(time.map(then -> past.at(then, present.keySet()))
                            .orElse(present)
                            .entrySet()),
                    row -> cursorAt(row.getKey()),
                    row -> new AccountBalance(
                            row.getKey().account(),
                            row.getKey().player(),
                            row.getKey().currency(),
                            row.getValue(),
                            position));
        });
    }

    private static String cursorAt(AccountId id) {
        return id.account().name() + "~" + id.currency() + "~" + Objects.requireNonNullElse(id.player(), "");
    }

    private static AccountId accountAt(MatchResult parts) {
        return new AccountId(
                Account.valueOf(parts.group(1)), parts.group(3).isEmpty() ? null : parts.group(3), parts.group(2));
    }

    private static Stream<String> currenciesIn(Map<AccountId, Long> sums) {
        return sums.keySet().stream().map(AccountId::currency).distinct().sorted();
    }
}
