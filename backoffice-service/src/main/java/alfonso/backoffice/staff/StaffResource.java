package alfonso.backoffice.staff;

import alfonso.gamelog.crypto.Hash;
import alfonso.messages.StaffEvent;
import alfonso.messages.access.StaffRole;
import alfonso.messages.feeds.StaffAction;
import alfonso.messages.problems.ProblemException;
import alfonso.platform.store.idempotency.Idempotency;
import alfonso.platform.store.notices.Notices;
import alfonso.platform.store.transaction.Database;
import alfonso.platform.web.Answer;
import alfonso.platform.web.ForwardedCall;
import alfonso.platform.web.Page;
import alfonso.platform.web.Paging;
import alfonso.platform.web.Parameters;
import alfonso.platform.web.PlainText;
import alfonso.platform.web.RequestBodies;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Adds and removes members of staff. The gateway makes each key, and only its hash comes here. */
@Path("/v1/staff")
public class StaffResource {
    public record MemberRequest(@PlainText(max = 64) String name, List<@Nullable String> roles) {}

    private record Recorded(String name, List<StaffRole> roles) {}

    private final Database database;
    private final Idempotency idempotency;
    private final RequestBodies bodies;
    private final StaffStore store;
    private final Notices notices;

    StaffResource(Database database, Idempotency idempotency, RequestBodies bodies, StaffStore store, Notices notices) {
        this.database = database;
        this.idempotency = idempotency;
        this.bodies = bodies;
        this.store = store;
        this.notices = notices;
    }

    @GET
    public Page<Member> list(@BeanParam Paging paging) {
        return paging.slice(database.read(store::all).stream()
                .filter(member -> member.removedAt() == null)
                .toList());
    }

    /** The call's key is kept for good, since the member's own key may follow from it. */
    @POST
    public Response add(@QueryParam("keyHash") String keyHash, @BeanParam ForwardedCall call, byte[] body) {
        MemberRequest request = bodies.read(body, MemberRequest.class);
        var added = new StaffEvent.Added(
                UUID.randomUUID(),
                request.name().strip(),
                Parameters.choices("roles", request.roles(), StaffRole.class),
                new Hash(keyHash));
        return idempotency
                .onceForGood(call.claim(), transaction -> {
                    store.add(added, transaction);
                    notices.record(
                            call.caller(),
                            StaffAction.of("staff.added", added.id()).to(new Recorded(added.name(), added.roles())),
                            transaction);
                    return Answer.created(added);
                })
                .toResponse();
    }

    @DELETE
    @Path("{id}")
    public Member remove(@PathParam("id") String text, @BeanParam ForwardedCall call) {
        UUID id = Parameters.id("member of staff", text);
        return database.change(transaction -> {
            Member member = store.lock(id).orElseThrow(() -> ProblemException.notFound("member of staff", id));
            if (member.removedAt() == null) {
                store.remove(id, transaction);
                notices.record(
                        call.caller(),
                        StaffAction.of("staff.removed", id).from(new Recorded(member.name(), member.roles())),
                        transaction);
            }
            return store.lock(id).orElseThrow();
        });
    }
}
