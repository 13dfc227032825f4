package alfonso.gateway.auth;

import alfonso.gateway.calls.Access;
import alfonso.gateway.calls.AdmittedCall;
import alfonso.gateway.calls.Priority;
import alfonso.gateway.limits.ClientAddress;
import alfonso.gateway.limits.LoadShedder;
import alfonso.gateway.limits.RateLimits;
import alfonso.gateway.limits.RecentRefusals;
import alfonso.messages.access.Caller;
import alfonso.messages.access.PlayerIds;
import alfonso.messages.problems.Problem;
import alfonso.messages.problems.ProblemCode;
import alfonso.messages.problems.ProblemException;
import io.smallrye.mutiny.Uni;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpMethod;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.container.ResourceInfo;
import jakarta.ws.rs.core.UriInfo;
import java.util.Collections;
import java.util.List;
import org.jboss.resteasy.reactive.server.ServerRequestFilter;
import org.jspecify.annotations.Nullable;

/** Before any route runs: who is calling, may they, and is there room? */
public class AuthFilter {

    private static final Problem NO_TOKEN =
            ProblemCode.UNAUTHENTICATED.because("this call needs the header \"Authorization: Bearer <token>\"");

    private static final Problem CLOSED = ProblemCode.FORBIDDEN.because("this route is open to nobody");

    private final Authenticator authenticator;
    private final RateLimits rateLimits;
    private final LoadShedder shedder;
    private final ClientAddress clientAddress;
    private final RecentRefusals refusals;
    private final StaffKeys staffKeys;

    AuthFilter(
            Authenticator authenticator,
            RateLimits rateLimits,
            LoadShedder shedder,
            ClientAddress clientAddress,
            RecentRefusals refusals,
            StaffKeys staffKeys) {
        this.authenticator = authenticator;
        this.rateLimits = rateLimits;
        this.shedder = shedder;
        this.clientAddress = clientAddress;
        this.refusals = refusals;
        this.staffKeys = staffKeys;
    }

    @ServerRequestFilter
    public Uni<Void> check(RoutingContext http, ResourceInfo route, UriInfo uri) {
        Access access = route.getResourceMethod().getAnnotation(Access.class);
        if (access == null) {
            throw new ProblemException(CLOSED);
        }
        String address = clientAddress.of(
                http.request().remoteAddress().host(), http.request().headers().getAll(ClientAddress.HEADER));
        String authorization = http.request().getHeader(HttpHeaders.AUTHORIZATION);
        String streamToken = access.stream() ? http.request().getParam("token") : null;
        Priority ofPlayer = http.queryParams().contains("at") ? Priority.BROWSING : access.priority();
        return authenticator
                .identify(authorization, streamToken)
                .onFailure()
                .transform(refusal -> {
                    watchForRefusal(http, access, ofPlayer);
                    return charged(refusal, address);
                })
                .invoke(credential -> {
                    Caller caller = credential.caller();
                    rateLimits.spend(caller, address);
                    authorise(caller, access, http, uri.getPathParameters().getFirst("player"));
                    QueryCheck.require(access, http.queryParams());
                    admit(http, access, new AdmittedCall(credential, priorityOf(caller, ofPlayer), address));
                })
                .replaceWithVoid();
    }

    private static Priority priorityOf(Caller caller, Priority ofPlayer) {
        if (caller.isStaff()) {
            return Priority.STAFF;
        }
        return caller.equals(Caller.ANONYMOUS) ? Priority.BROWSING : ofPlayer;
    }

    private void admit(RoutingContext http, Access access, AdmittedCall call) {
        watchForRefusal(http, access, call.priority());
        Runnable leave = shedder.enter(access, call);
        http.addEndHandler(ended -> leave.run());
        if (http.response().closed()) {
            leave.run();
        }
        call.attachTo(http);
        http.response().putHeader(HttpHeaders.CACHE_CONTROL, "no-store");
    }

    /** Whatever is unavailable, it is not the player's fault. One who is refused a stream can still read the game. */
    private void watchForRefusal(RoutingContext http, Access access, Priority priority) {
        if (priority.keepsPlayGoing() && !access.stream()) {
            http.addEndHandler(ended -> {
                if (http.response().getStatusCode() == ProblemCode.UNAVAILABLE.status()) {
                    refusals.note();
                }
            });
        }
    }

    /**
     * A wrong token spends the address's allowance, like a call with none. The problem is returned, since Mutiny would
     * wrap a thrown one together with the first.
     */
    private Throwable charged(Throwable refusal, String address) {
        try {
            rateLimits.spend(Caller.ANONYMOUS, address);
            return refusal;
        } catch (ProblemException limited) {
            return limited;
        }
    }

    private void authorise(Caller caller, Access access, RoutingContext http, @Nullable String pathPlayer) {
        HttpMethod method = http.request().method();
        boolean reading = method.equals(HttpMethod.GET) || method.equals(HttpMethod.HEAD);
        boolean entitled = caller.equals(Caller.OPERATOR)
                || (reading
                        ? caller.isStaff()
                        : !Collections.disjoint(staffKeys.rolesOf(caller), List.of(access.role())));
        if (!access.value().admits(caller, entitled, pathPlayer)) {
            String staff = access.role().length == 0 ? "staff" : "staff with the role " + access.role()[0];
            throw new ProblemException(
                    caller.equals(Caller.ANONYMOUS)
                            ? NO_TOKEN
                            : ProblemCode.FORBIDDEN.because(
                                    "this call is only for " + access.value().describe(staff)));
        }
        if (pathPlayer != null) {
            PlayerIds.require("a player's id", pathPlayer);
        }
    }
}
