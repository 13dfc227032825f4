package alfonso.gateway.upstream;

import alfonso.gateway.calls.Call;
import alfonso.gateway.calls.Priority;
import alfonso.gateway.settings.ServiceUrls;
import alfonso.messages.access.Caller;
import alfonso.messages.access.IdempotencyClaim;
import alfonso.messages.json.Json;
import alfonso.messages.problems.Problem;
import alfonso.messages.problems.ProblemCode;
import alfonso.messages.problems.ProblemException;
import alfonso.platform.config.HttpUrls;
import alfonso.platform.config.ServiceToken;
import alfonso.platform.web.ForwardedCall;
import io.quarkus.runtime.Startup;
import io.smallrye.mutiny.Uni;
import io.vertx.core.http.ConnectionPoolTooBusyException;
import io.vertx.core.http.HttpMethod;
import io.vertx.ext.web.client.WebClientOptions;
import io.vertx.mutiny.core.Vertx;
import io.vertx.mutiny.core.buffer.Buffer;
import io.vertx.mutiny.ext.web.client.HttpResponse;
import io.vertx.mutiny.ext.web.client.WebClient;
import jakarta.inject.Singleton;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.Response;
import java.net.ConnectException;
import java.net.URI;
import java.net.UnknownHostException;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jboss.logging.Logger;

/** HTTP calls to the inner services. */
@Startup(0)
@Singleton
public final class ServiceClient {

    /** How long any call may take before its outcome is called unknown. */
    public static final Duration TIMEOUT = Duration.ofSeconds(10);

    public static final Problem OUTCOME_UNKNOWN = ProblemCode.OUTCOME_UNKNOWN.because(
            "the outcome is not known yet; a retry with the same Idempotency-Key tells");

    private static final Logger LOG = Logger.getLogger(ServiceClient.class);

    /** A pool of connections, for whose few its calls queue here, and not for the service's database. */
    private record Lane(InnerService service, Priority priority) {
        int connections() {
            if (priority == Priority.BROWSING) {
                return 4;
            }
            // The others' calls may wait for a message. Those to the rules only read, and compete with play.
            return service == InnerService.RULES ? 12 : 128;
        }
    }

    private final Map<Lane, WebClient> clients = new HashMap<>();
    private final ServiceToken token;
    private final IdempotencyKeyOwners keyOwners;

    ServiceClient(Vertx vertx, ServiceUrls urls, ServiceToken token, IdempotencyKeyOwners keyOwners) {
        this.token = token;
        this.keyOwners = keyOwners;
        for (InnerService service : InnerService.values()) {
            URI url = HttpUrls.ofSetting("ALFONSO_" + service.name() + "_URL", service.urlIn(urls));
            for (Priority priority : Priority.values()) {
                Lane lane = new Lane(service, priority);
                clients.put(lane, WebClient.create(vertx, options(url).setMaxPoolSize(lane.connections())));
            }
        }
    }

    /** The service's answer, whatever it is, for the caller. */
    public Uni<Response> forward(InnerService service, Call call) {
        return part(service, call).map(Reply::toResponse);
    }

    /** For an answer that may be only a part. */
    public Uni<Reply> part(InnerService service, Call call) {
        return send(service, call)
                .map(reply -> new Reply(
                        reply.statusCode(),
                        reply.headers().getDelegate(),
                        Objects.requireNonNullElse(reply.bodyAsString(), "")));
    }

    /** The service's answer for the gateway's own use. A refusal ends the call. */
    public <T> Uni<T> ask(InnerService service, Call call, Class<T> form) {
        return part(service, call).map(reply -> {
            if (reply.status() >= 400) {
                throw new ProblemException(reply.problem());
            }
            return Json.read(reply.body(), form);
        });
    }

    /** An answer that is not text. A refusal ends the call. */
    public Uni<byte[]> fetch(InnerService service, Call call) {
        return send(service, call).map(reply -> {
            if (reply.statusCode() >= 400) {
                throw new ProblemException(Json.read(reply.bodyAsString(), Problem.class));
            }
            return reply.body().getBytes();
        });
    }

    private Uni<HttpResponse<Buffer>> send(InnerService service, Call call) {
        keyOwners.requireFree(call, service);
        IdempotencyClaim alias = call.claim().alias();
        return Objects.requireNonNull(clients.get(new Lane(service, call.priority())))
                .request(call.method().equals(HttpMethod.HEAD) ? HttpMethod.GET : call.method(), call.uri())
                .putHeader(HttpHeaders.AUTHORIZATION, token.authorization())
                .putHeader(HttpHeaders.ACCEPT, call.accept().startsWith("text/csv") ? "text/csv, */*" : "*/*")
                .putHeader(HttpHeaders.CONTENT_TYPE, "application/json")
                .putHeader(Caller.HEADER, call.caller().toString())
                .putHeader(ForwardedCall.CLAIM_HEADER, call.claim().id().toString())
                .putHeader(ForwardedCall.REQUEST_HEADER, call.claim().request().toString())
                .putHeader(ForwardedCall.ALIAS_HEADER, alias == null ? List.<String>of() : List.of(Json.write(alias)))
                .timeout(TIMEOUT.toMillis())
                .sendBuffer(Buffer.buffer(call.body()))
                .ifNoItem()
                .after(TIMEOUT)
                .fail()
                .onFailure()
                .transform(failure -> new ProblemException(explain(service, call, failure)))
                .invoke(reply -> {
                    if (reply.statusCode() == 401) {
                        LOG.errorf("The %s service has another ALFONSO_SERVICE_TOKEN than this gateway", service);
                        throw new ProblemException(unavailable(service));
                    }
                    if (reply.statusCode() < 400) {
                        keyOwners.noteSuccess(call, service);
                    }
                });
    }

    private static Problem explain(InnerService service, Call call, Throwable failure) {
        boolean neverSent = failure instanceof ConnectException
                || failure instanceof UnknownHostException
                || failure instanceof ConnectionPoolTooBusyException;
        return neverSent
                        || call.method().equals(HttpMethod.GET)
                        || call.method().equals(HttpMethod.HEAD)
                ? unavailable(service)
                : OUTCOME_UNKNOWN;
    }

    private static Problem unavailable(InnerService service) {
        return ProblemCode.UNAVAILABLE.because("the " + service + " service is not answering");
    }

    private static WebClientOptions options(URI url) {
        boolean secure = "https".equals(url.getScheme());
        int usualPort = secure ? 443 : 80;
        return new WebClientOptions()
                .setDefaultHost(url.getHost())
                .setDefaultPort(url.getPort() < 0 ? usualPort : url.getPort())
                .setSsl(secure)
                .setFollowRedirects(false)
                .setConnectTimeout(2000)
                .setKeepAliveTimeout(20)
                .setMaxWaitQueueSize(2048);
    }
}
