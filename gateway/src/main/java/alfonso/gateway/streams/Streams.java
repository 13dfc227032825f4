package alfonso.gateway.streams;

import alfonso.gateway.auth.EndedTokens;
import alfonso.gateway.auth.StaffMembers;
import alfonso.gateway.calls.AdmittedCall;
import alfonso.gateway.calls.Call;
import alfonso.gateway.calls.Credential;
import alfonso.gateway.updates.RefreshHint;
import alfonso.gateway.updates.UpdateDispatcher;
import alfonso.gateway.upstream.InnerService;
import alfonso.gateway.upstream.KnownPlayers;
import alfonso.gateway.upstream.ServiceClient;
import alfonso.messages.GameUpdate;
import alfonso.messages.LogSlice;
import alfonso.messages.problems.ProblemException;
import alfonso.platform.web.Page;
import alfonso.platform.web.Paging;
import com.fasterxml.jackson.databind.JsonNode;
import io.quarkus.runtime.ShutdownDelayInitiatedEvent;
import io.smallrye.mutiny.Uni;
import io.vertx.core.Context;
import io.vertx.core.Vertx;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import jakarta.ws.rs.core.Response;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** Opens the responses that are written over time. Each listens before it reads, so nothing falls in between. */
@Singleton
public final class Streams {

    private static final Duration HANG_UP_EVERY = Duration.ofSeconds(1);
    private static final Duration HEARTBEAT_EVERY = Duration.ofSeconds(3);

    private record Listed(UUID id) {}

    private record Listing(List<Listed> items) {}

    private final UpdateDispatcher updates;
    private final ServiceClient services;
    private final KnownPlayers players;
    private final Set<StreamingResponse> endless = ConcurrentHashMap.newKeySet();
    private final EndedTokens endedTokens;
    private final StaffMembers members;
    private final Vertx vertx;

    Streams(
            UpdateDispatcher updates,
            ServiceClient services,
            KnownPlayers players,
            EndedTokens endedTokens,
            StaffMembers members,
            Vertx vertx) {
        this.vertx = vertx;
        this.players = players;
        this.updates = updates;
        this.services = services;
        this.endedTokens = endedTokens;
        this.members = members;
    }

    public Uni<Void> log(RoutingContext http, UUID game, long after, LogFormat format) {
        StreamingResponse response = open(http, format == LogFormat.STREAM);
        followLog(Call.of(http), response, game, after, format);
        return response.completion();
    }

    /** All that the caller has named, and for a player all their own games and hints. */
    public Uni<Void> everything(RoutingContext http, Interests named) {
        Call call = Call.of(http);
        StreamingResponse response = open(http, /* stream= */ true);
        SharedResponse shared = new SharedResponse(response);
        shared.begin();
        long timer = vertx.setPeriodic(HEARTBEAT_EVERY.toMillis(), id -> shared.heartbeat());
        response.whenDone(() -> vertx.cancelTimer(timer));
        BiConsumer<UUID, Long> follow = (game, after) ->
                shared.outletFor(game).ifPresent(outlet -> followLog(call, outlet, game, after, LogFormat.SHARED));
        named.games().forEach(follow);
        named.tournaments().forEach(id -> shared.outletFor(id).ifPresent(outlet -> followTournament(http, outlet, id)));
        if (call.caller().player() != null) {
            shared.outletFor(UUID.randomUUID()).ifPresent(outlet -> followPlayer(call, outlet, follow));
        }
        return response.completion();
    }

    public Uni<Void> hints(RoutingContext http, String player) {
        Call call = Call.of(http);
        StreamingResponse response = open(http, /* stream= */ true);
        HintFeed feed = new HintFeed(response);
        response.whenDone(updates.watchPlayer(player, hint -> response.later(() -> feed.hear(hint))));
        Call awaited = call.asking("/v1/players/" + player + "/awaited");
        players.require(player, call.caller())
                .chain(() -> services.ask(InnerService.RULES, awaited, UUID[].class))
                .subscribe()
                .with(
                        games -> response.later(() -> feed.start(Arrays.stream(games)
                                .map(game -> RefreshHint.yourTurn(player, game))
                                .toList())),
                        failure -> response.later(() -> response.fail(failure)));
        return response.completion();
    }

    public Uni<Void> tournament(RoutingContext http, UUID id) {
        StreamingResponse response = open(http, /* stream= */ true);
        followTournament(http, response, id);
        return response.completion();
    }

    /** The service's answer, once {@code check} has passed. One that comes in parts is streamed, no faster than its reader takes it. */
    public Uni<Response> download(InnerService service, RoutingContext http, Uni<Void> check) {
        Call call = Call.of(http);
        Context context = Vertx.currentContext();
        return check.chain(() -> services.part(service, call))
                .emitOn(work -> context.runOnContext(nothing -> work.run()))
                .chain(first -> {
                    if (first.rest() == null) {
                        return Uni.createFrom().item(first.toResponse());
                    }
                    StreamingResponse response = open(http, /* stream= */ false);
                    new PartFeed(response, rest -> services.part(service, call.with(Page.REST, rest))).start(first);
                    return response.completion().map(ended -> null);
                });
    }

    /** A stopping gateway waits for its calls, and a stream would never finish. Its reader resumes elsewhere. */
    void hangUp(@Observes ShutdownDelayInitiatedEvent shutdown) {
        // Readers keep arriving until the load balancer has noticed.
        vertx.setPeriodic(
                1,
                HANG_UP_EVERY.toMillis(),
                id -> endless.forEach(response -> response.later(() -> response.end(503))));
    }

    private void followLog(Call call, Outlet outlet, UUID game, long after, LogFormat format) {
        LogFeed feed = new LogFeed(
                outlet,
                format,
                after,
                sent -> services.ask(
                        InnerService.RULES,
                        call.asking("/v1/games/" + game + "/stretch?after=" + sent),
                        LogSlice.class));
        if (format != LogFormat.LINES) {
            SpectatorDelay delay = new SpectatorDelay(
                    call.caller().player(), (work, millis) -> vertx.setTimer(millis, id -> work.run()), feed::hear);
            outlet.whenDone(updates.watchGame(game, update -> {
                if (update instanceof GameUpdate.Advanced news) {
                    outlet.later(() -> delay.hear(news.stretch(), updates.watchersOf(game)));
                } else if (update instanceof GameUpdate.DeadlineMoved) {
                    outlet.later(feed::hearOfMovedDeadline);
                }
            }));
        }
        feed.start();
    }

    private void followTournament(RoutingContext http, Outlet outlet, UUID id) {
        Call reading = Call.of(http).asking("/v1/tournaments/" + id);
        TournamentFeed feed =
                new TournamentFeed(outlet, vertx, () -> services.ask(InnerService.LOBBY, reading, JsonNode.class));
        outlet.whenDone(updates.watchTournament(id, change -> outlet.later(feed::hearOfChange)));
        feed.start();
    }

    /** A game needs no lobby, so the stream goes on without the invitations while that is away. */
    private void followPlayer(Call call, Outlet outlet, BiConsumer<UUID, Long> follow) {
        String player = call.caller().playerId();
        HintFeed feed = new HintFeed(outlet);
        feed.start(List.of());
        outlet.whenDone(updates.watchPlayer(
                player,
                hint -> outlet.later(() -> {
                    feed.hear(hint);
                    if (hint.data() instanceof RefreshHint.AboutGame about) {
                        follow.accept(about.game(), hint.event().equals(RefreshHint.MATCHED) ? 0 : LogFeed.PRESENT);
                    }
                })));
        services.ask(InnerService.RULES, call.asking("/v1/players/" + player + "/unclosed"), UUID[].class)
                .subscribe()
                .with(
                        games -> outlet.later(
                                () -> Arrays.stream(games).forEach(game -> follow.accept(game, LogFeed.PRESENT))),
                        failure -> outlet.later(() -> outlet.fail(failure)));
        services.ask(InnerService.LOBBY, call.asking("/v1/tables?invited=true&limit=" + Paging.MAX_SIZE), Listing.class)
                .onFailure()
                .recoverWithItem(new Listing(List.of()))
                .subscribe()
                .with(tables -> outlet.later(() ->
                        tables.items().forEach(table -> feed.hear(RefreshHint.invited(player, table.id())))));
    }

    /** It lasts no longer than its caller's token. A download that is cut short must not look whole. */
    private StreamingResponse open(RoutingContext http, boolean stream) {
        StreamingResponse response = new StreamingResponse(http);

        if (stream) {
            endless.add(response);
            response.whenDone(() -> endless.remove(response));
        }
        Consumer<ProblemException> onEnding = refusal -> response.later(() -> {
            if (stream && response.hasBegun()) {
                response.end(200);
            } else {
                response.fail(refusal);
            }
        });
        Credential credential = AdmittedCall.of(http).credential();
        response.whenDone(endedTokens.watch(credential, onEnding));
        response.whenDone(members.watch(credential.caller(), onEnding));
        return response;
    }
}
