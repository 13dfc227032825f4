package alfonso.ledger.holds;

import alfonso.ledger.books.BookWriter;
import alfonso.ledger.books.domain.ManualTransfers;
import alfonso.ledger.holds.domain.HoldDecider;
import alfonso.messages.LedgerEvent;
import alfonso.messages.LobbyEvent.HoldUnwanted;
import alfonso.messages.access.Caller;
import alfonso.messages.access.PlayerIds;
import alfonso.messages.money.Transfer;
import alfonso.messages.problems.ProblemCode;
import alfonso.messages.problems.ProblemException;
import alfonso.platform.store.idempotency.Idempotency;
import alfonso.platform.store.notices.Notices;
import alfonso.platform.store.transaction.Database;
import alfonso.platform.store.transaction.Transaction;
import alfonso.platform.web.Answer;
import alfonso.platform.web.ForwardedCall;
import alfonso.platform.web.Page;
import alfonso.platform.web.Paging;
import alfonso.platform.web.Parameters;
import alfonso.platform.web.PlainText;
import alfonso.platform.web.RequestBodies;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.UUID;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The open holds, and the operator's way to free one. */
@Path("/v1/holds")
public class HoldsResource {

    public record ReleaseRequest(@PlainText(max = 1000) String note) {}

    public record Release(String note, Transfer transfer) {}

    private final Database database;
    private final Idempotency idempotency;
    private final RequestBodies bodies;
    private final OpenHolds holds;
    private final BookWriter writer;
    private final Notices notices;

    HoldsResource(
            Database database,
            Idempotency idempotency,
            RequestBodies bodies,
            OpenHolds holds,
            BookWriter writer,
            Notices notices) {
        this.database = database;
        this.idempotency = idempotency;
        this.bodies = bodies;
        this.holds = holds;
        this.writer = writer;
        this.notices = notices;
    }

    @GET
    public Page<OpenHolds.View> list(@QueryParam("player") @Nullable String player, @BeanParam Paging paging) {
        String owner = player == null ? null : PlayerIds.require("player", player);
        long after = paging.position().orElse(0);
        return paging.page(
                database.read(() -> holds.after(after, owner, paging.probeSize())),
                OpenHolds.View::position,
                Function.identity());
    }

    @POST
    @Path("{id}/release")
    public Response release(@PathParam("id") String id, @BeanParam ForwardedCall call, byte[] body) {
        String note = bodies.read(body, ReleaseRequest.class).note();
        UUID hold = Parameters.id("open hold", id);
        return idempotency
                .once(call.claim(), transaction -> release(hold, note, call.caller(), transaction))
                .toResponse();
    }

    private Answer release(UUID id, String note, Caller caller, Transaction transaction) {
        HoldUnwanted unwanted = new HoldUnwanted(
                holds.find(id)
                        .orElseThrow(() -> ProblemException.notFound("open hold", id))
                        .subject(),
                id);
        List<LedgerEvent> released = writer.post(
                List.of(new BookWriter.Order(
                        List.of(id), List.of(), (books, stamp) -> HoldDecider.release(books, unwanted, stamp))),
                transaction);
        if (released.isEmpty()) {
            // It is locked now, so this is how the decision saw it.
            OpenHolds.View hold = holds.find(id).orElseThrow(() -> ProblemException.notFound("open hold", id));
            return Answer.of(ProblemCode.HOLD_IN_PLAY.because(
                    hold.tournament() == null
                            ? "game %s has hold %s; voiding the game gives every seat its buy-in back"
                                    .formatted(hold.game(), id)
                            : "tournament %s has hold %s; cancelling the tournament gives every fee back"
                                    .formatted(hold.tournament(), id)));
        }
        Transfer transfer = released.get(0).movement().orElseThrow();
        notices.record(caller, ManualTransfers.actionOf(transfer).noting(note), transaction);
        return Answer.ok(new Release(note, transfer));
    }
}
