package alfonso.ledger.limits;

import alfonso.ledger.locks.WalletLocks;
import alfonso.messages.LedgerEvent.Excluded;
import alfonso.messages.access.Caller;
import alfonso.messages.feeds.StaffAction;
import alfonso.messages.money.Currencies;
import alfonso.messages.money.Exclusion;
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
import alfonso.platform.web.RequestBodies;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.Response;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Shuts a player out. No call ends or shortens that. */
@Path("/v1/players/{player}/exclusions")
public class ExclusionsResource {
    public record ExclusionRequest(@Nullable String until) {}

    private final Database database;
    private final Idempotency idempotency;
    private final RequestBodies bodies;
    private final Currencies currencies;
    private final WalletLocks locks;
    private final ProtectionStore store;
    private final Notices notices;

    ExclusionsResource(
            Database database,
            Idempotency idempotency,
            RequestBodies bodies,
            Currencies currencies,
            WalletLocks locks,
            ProtectionStore store,
            Notices notices) {
        this.database = database;
        this.idempotency = idempotency;
        this.bodies = bodies;
        this.currencies = currencies;
        this.locks = locks;
        this.store = store;
        this.notices = notices;
    }

    @GET
    public Page<Exclusion> list(@PathParam("player") String player, @BeanParam Paging paging) {
        return paging.slice(database.read(() -> store.exclusionsOf(player)));
    }

    /** Where one that lasts as long is in force, the answer is that one. */
    @POST
    public Response exclude(@PathParam("player") String player, @BeanParam ForwardedCall call, byte[] body) {
        Instant until = Parameters.time(
                        "until", bodies.read(body, ExclusionRequest.class).until())
                .map(time -> time.truncatedTo(ChronoUnit.MILLIS))
                .filter(Exclusion.NEVER::isAfter)
                .orElse(null);
        return idempotency
                .once(call.claim(), transaction -> {
                    locks.takeAll(player, currencies);
                    Exclusion wanted = new Exclusion(player, transaction.now(), until);
                    if (!wanted.end().isAfter(wanted.since())) {
                        throw ProblemException.invalid("until must be in the future, and %s is not".formatted(until));
                    }
                    return store.exclusionsOf(player).stream()
                            .findFirst()
                            .filter(longest -> !longest.end().isBefore(wanted.end()))
                            .map(Answer::ok)
                            .orElseGet(() -> begin(wanted, call.caller(), transaction));
                })
                .toResponse();
    }

    private Answer begin(Exclusion exclusion, Caller caller, Transaction transaction) {
        Excluded excluded = new Excluded(UUID.randomUUID(), exclusion);
        store.save(excluded);
        transaction.publish(excluded);
        notices.record(
                caller, StaffAction.of("player.excluded", exclusion.player()).to(exclusion), transaction);
        return Answer.created(exclusion);
    }
}
