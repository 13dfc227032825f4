package alfonso.lobby.terms;

import alfonso.lobby.terms.domain.CurrencyTerms;
import alfonso.lobby.terms.domain.TermsChange;
import alfonso.messages.feeds.StaffAction;
import alfonso.messages.money.Currencies;
import alfonso.messages.money.Currency;
import alfonso.messages.problems.ProblemException;
import alfonso.platform.store.notices.Notices;
import alfonso.platform.store.transaction.Database;
import alfonso.platform.web.ForwardedCall;
import alfonso.platform.web.Page;
import alfonso.platform.web.Paging;
import alfonso.platform.web.RequestBodies;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;

/** What can be played for, and on which terms. */
@Path("/v1/currencies")
public class CurrenciesResource {

    private final Currencies currencies;
    private final CurrencyTermsStore terms;
    private final Database database;
    private final RequestBodies bodies;
    private final Notices notices;

    CurrenciesResource(
            Currencies currencies, CurrencyTermsStore terms, Database database, RequestBodies bodies, Notices notices) {
        this.currencies = currencies;
        this.terms = terms;
        this.database = database;
        this.bodies = bodies;
        this.notices = notices;
    }

    @GET
    public Page<Currency> list(@BeanParam Paging paging) {
        return paging.slice(currencies.all());
    }

    @GET
    @Path("{code}/terms")
    public CurrencyTerms terms(@PathParam("code") String code) {
        Currency currency = currencies.require(code);
        return database.read(() -> terms.of(currency.code()));
    }

    @PUT
    @Path("{code}/terms")
    public CurrencyTerms changeTerms(@PathParam("code") String code, @BeanParam ForwardedCall call, byte[] body) {
        Currency currency = currencies.require(code);
        TermsChange change = bodies.read(body, TermsRequest.class).toChange();
        return database.change(transaction -> terms.change(
                        currency,
                        change,
                        (before, after) -> notices.record(
                                call.caller(),
                                StaffAction.of("terms.changed", "terms:" + currency.code())
                                        .from(before)
                                        .to(after),
                                transaction)))
                .orElseThrow(ProblemException::invalid);
    }
}
