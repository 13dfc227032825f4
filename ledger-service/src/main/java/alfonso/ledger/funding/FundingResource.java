package alfonso.ledger.funding;

import alfonso.ledger.books.BookWriter;
import alfonso.ledger.books.JournalReader;
import alfonso.ledger.books.domain.ManualTransfers;
import alfonso.ledger.funding.domain.FundingDecider;
import alfonso.ledger.funding.domain.Payment;
import alfonso.messages.LedgerEvent;
import alfonso.messages.money.Currencies;
import alfonso.messages.money.Transfer;
import alfonso.messages.problems.ProblemException;
import alfonso.platform.store.idempotency.Idempotency;
import alfonso.platform.store.notices.Notices;
import alfonso.platform.web.Answer;
import alfonso.platform.web.ForwardedCall;
import alfonso.platform.web.Parameters;
import alfonso.platform.web.PlainText;
import alfonso.platform.web.RequestBodies;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Money in and out: a player's, the house's and the rake. */
@Path("/v1")
public class FundingResource {
    public record TransferRequest(
            String currency,
            @Min(1) @Max(MOST) long amount,

            @PlainText(max = Transfer.MAX_REFERENCE) @Nullable
            String reference) {}

    public record AdjustmentRequest(
            String currency,
            @Min(-MOST) @Max(MOST) long amount,
            @PlainText(max = 1000) String note,
            @Nullable String corrects) {}

    private static final long MOST = 1_000_000_000_000L;

    private final RequestBodies bodies;
    private final Currencies currencies;
    private final Idempotency idempotency;
    private final BookWriter writer;
    private final JournalReader journal;
    private final Notices notices;

    FundingResource(
            RequestBodies bodies,
            Currencies currencies,
            Idempotency idempotency,
            BookWriter writer,
            JournalReader journal,
            Notices notices) {
        this.bodies = bodies;
        this.currencies = currencies;
        this.idempotency = idempotency;
        this.writer = writer;
        this.journal = journal;
        this.notices = notices;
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
        return transfer(Transfer.Kind.DEPOSIT, player, call, body);
    }

    @POST
    @Path("players/{player}/withdrawals")
    public Response withdraw(@PathParam("player") String player, @BeanParam ForwardedCall call, byte[] body) {
        return transfer(Transfer.Kind.WITHDRAWAL, player, call, body);
    }

    @POST
    @Path("players/{player}/adjustments")
    public Response adjust(@PathParam("player") String player, @BeanParam ForwardedCall call, byte[] body) {
        AdjustmentRequest request = bodies.read(body, AdjustmentRequest.class);
        if (request.amount() == 0) {
            throw ProblemException.invalid("amount must not be 0");
        }
        return post(
                new Payment(
                        call.claim().withoutAlias(),
                        Transfer.Kind.ADJUSTMENT,
                        player,
                        currencies.require(request.currency()),
                        request.amount(),
                        null,
                        request.note().strip(),
                        Parameters.uuid("corrects", request.corrects()).orElse(null)),
                call);
    }

    @POST
    @Path("house/deposits")
    public Response fundHouse(@BeanParam ForwardedCall call, byte[] body) {
        return transfer(Transfer.Kind.DEPOSIT, null, call, body);
    }

    @POST
    @Path("house/withdrawals")
    public Response drawFromHouse(@BeanParam ForwardedCall call, byte[] body) {
        return transfer(Transfer.Kind.WITHDRAWAL, null, call, body);
    }

    @POST
    @Path("rake/withdrawals")
    public Response drawRake(@BeanParam ForwardedCall call, byte[] body) {
        return transfer(Transfer.Kind.RAKE_WITHDRAWAL, null, call, body);
    }

    private Response transfer(Transfer.Kind kind, @Nullable String player, ForwardedCall call, byte[] body) {
        TransferRequest request = bodies.read(body, TransferRequest.class);
        String reference =
                request.reference() == null ? null : request.reference().strip();
        return post(
                new Payment(
                        call.claim().withoutAlias(),
                        kind,
                        player,
                        currencies.require(request.currency()),
                        request.amount(),
                        reference,
                        null,
                        null),
                call);
    }

    private Response post(Payment payment, ForwardedCall call) {
        BookWriter.Order order = new BookWriter.Order(
                List.of(),
                List.of(payment.account()),
                (books, stamp) -> Optional.of(FundingDecider.decide(books, payment, stamp)));
        return idempotency
                .onceForGood(call.claim(), transaction -> {
                    requireCorrectable(payment);
                    LedgerEvent event = writer.post(List.of(order), transaction).get(0);
                    event.movement()
                            .ifPresent(transfer ->
                                    notices.record(call.caller(), ManualTransfers.actionOf(transfer), transaction));
                    return answerTo(event);
                })
                .toResponse();
    }

    private void requireCorrectable(Payment payment) {
        UUID corrects = payment.corrects();
        if (corrects != null
                && journal.withId(corrects)
                        .filter(earlier ->
                                earlier.currency().equals(payment.currency().code())
                                        && earlier.entries().stream()
                                                .anyMatch(entry -> Objects.equals(entry.player(), payment.player())))
                        .isEmpty()) {
            throw ProblemException.invalid("corrects must name a transfer of %s in %s, and %s is none"
                    .formatted(payment.player(), payment.currency().code(), corrects));
        }
    }
}
