package alfonso.gateway.routes;

import alfonso.gamelog.crypto.Hash;
import alfonso.gateway.auth.StaffKeys;
import alfonso.gateway.auth.StaffMembers;
import alfonso.gateway.calls.Access;
import alfonso.gateway.calls.AdmittedCall;
import alfonso.gateway.calls.Call;
import alfonso.gateway.calls.Permission;
import alfonso.gateway.upstream.InnerService;
import alfonso.gateway.upstream.ServiceClient;
import alfonso.messages.StaffEvent;
import alfonso.messages.access.Caller;
import alfonso.messages.access.StaffRole;
import alfonso.messages.json.RawJson;
import alfonso.messages.problems.Problem;
import alfonso.platform.web.Answer;
import io.smallrye.mutiny.Uni;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The members of staff, and what they have done. */
@Path("/v1")
public class StaffRoutes {
    private record Admitted(UUID id, String name, List<StaffRole> roles, Hash keyHash) {}

    private record NewMember(UUID id, String name, List<StaffRole> roles, String key) {}

    private record Me(
            Caller.Role role,
            @Nullable String player,
            @Nullable UUID id,
            @Nullable String name,
            @Nullable List<StaffRole> roles) {}

    private final ServiceClient services;
    private final StaffKeys keys;
    private final StaffMembers members;

    StaffRoutes(ServiceClient services, StaffKeys keys, StaffMembers members) {
        this.services = services;
        this.keys = keys;
        this.members = members;
    }

    /** Only the key's hash leaves the gateway. */
    @POST
    @Path("staff")
    @Access(Permission.OPERATOR)
    public Uni<Response> add(RoutingContext http, byte[] body) {
        Call call = Call.of(http, body);
        String key = keys.newKey(call);
        return services.ask(
                        InnerService.BACKOFFICE,
                        call.with("keyHash", Hash.of(key).hex()),
                        Admitted.class)
                .call(members::spread)
                .map(member -> member.keyHash().equals(Hash.of(key))
                        ? Answer.created(new NewMember(member.id(), member.name(), member.roles(), key))
                        // The gateway's secrets have changed since the first call.
                        : Answer.of(Problem.keyReused()))
                .map(Answer::toResponse);
    }

    @GET
    @Path("staff")
    @Access(value = Permission.STAFF, paged = true)
    public Uni<Response> list(RoutingContext http) {
        return services.forward(InnerService.BACKOFFICE, Call.of(http));
    }

    @DELETE
    @Path("staff/{id}")
    @Access(Permission.OPERATOR)
    public Uni<Response> remove(RoutingContext http) {
        return services.ask(InnerService.BACKOFFICE, Call.of(http), RawJson.class)
                .call(members::spread)
                .map(member -> Answer.ok(member).toResponse());
    }

    @GET
    @Path("activity")
    @Access(
            value = Permission.STAFF,
            paged = true,
            query = {"staff", "target", "order"})
    public Uni<Response> activity(RoutingContext http) {
        return services.forward(InnerService.BACKOFFICE, Call.of(http));
    }

    @GET
    @Path("me")
    @Access(Permission.KNOWN)
    public Uni<Response> me(RoutingContext http) {
        Caller caller = AdmittedCall.of(http).caller();
        String name = Optional.ofNullable(caller.member())
                .flatMap(members::withId)
                .map(StaffEvent.Added::name)
                .orElse(null);
        return Uni.createFrom()
                .item(Answer.ok(new Me(
                                caller.role(),
                                caller.player(),
                                caller.member(),
                                name,
                                caller.isStaff() ? keys.rolesOf(caller) : null))
                        .toResponse());
    }
}
