package alfonso.ledger.funding;

import alfonso.ledger.books.BookWriter;
import alfonso.ledger.books.domain.AccountId;
import alfonso.ledger.books.domain.Books;
import alfonso.ledger.books.domain.JournalStamp;
import alfonso.ledger.funding.domain.FundingDecider;
import alfonso.messages.LedgerEvent;
import alfonso.messages.access.IdempotencyClaim;
import alfonso.messages.money.Currencies;
import alfonso.messages.money.Currency;
import alfonso.platform.store.idempotency.Idempotency;
import alfonso.platform.web.Answer;
import alfonso.platform.web.ForwardedCall;
import alfonso.platform.web.RequestBodies;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Money in and out, for a player or for the house. */
@Path("/v1")
public class FundingResource {

    public record TransferRequest(
            String currency,
            @Min(1) @Max(1_000_000_000_000L) long amount) {}

    private interface Decision {
        LedgerEvent decide(
                Books books,
                IdempotencyClaim claim,
                @Nullable String player,
                Currency currency,
                long amount,
                JournalStamp stamp);
    }

    private final RequestBodies bodies;
    private final Currencies currencies;
    private final Idempotency idempotency;
    private final BookWriter writer;

    FundingResource(RequestBodies bodies, Currencies currencies, Idempotency idempotency, BookWriter writer) {
        this.bodies = bodies;
        this.currencies = currencies;
        this.idempotency = idempotency;
        this.writer = writer;
    }

    /** The answer follows from the event alone, so a rebuilt database gives the same one. */
    public static Answer answerTo(LedgerEvent event) {
        return event instanceof LedgerEvent.TransferRefused refused
                ? Answer.of(refused.problem())
                : Answer.created(event.movement().orElseThrow());
    }

    @POST
    @Path("players/{player}/deposits")
    public Response deposit(@PathParam("player") String player, @BeanParam ForwardedCall call, byte[] body) {
        return transfer(FundingDecider::deposit, player, call.claim(), body);
    }

    @POST
    @Path("players/{player}/withdrawals")
    public Response withdraw(@PathParam("player") String player, @BeanParam ForwardedCall call, byte[] body) {
        return transfer(FundingDecider::withdraw, player, call.claim(), body);
    }

    @POST
    @Path("house/deposits")
    public Response fundHouse(@BeanParam ForwardedCall call, byte[] body) {
        return transfer(FundingDecider::deposit, null, call.claim(), body);
    }

    @POST
    @Path("house/withdrawals")
    public Response drawFromHouse(@BeanParam ForwardedCall call, byte[] body) {
        return transfer(FundingDecider::withdraw, null, call.claim(), body);
    }

    private Response transfer(Decision decision, @Nullable String player, IdempotencyClaim claim, byte[] body) {
        TransferRequest request = bodies.read(body, TransferRequest.class);
        Currency currency = currencies.require(request.currency());
        BookWriter.Order order = new BookWriter.Order(
                List.of(),
                List.of(AccountId.wallet(player, currency.code())),
                (books, stamp) -> Optional.of(
                        decision.decide(books, claim.withoutAlias(), player, currency, request.amount(), stamp)));
        return idempotency
                .onceForGood(
                        claim,
                        transaction -> answerTo(
                                writer.post(List.of(order), transaction).get(0)))
                .toResponse();
    }
}
