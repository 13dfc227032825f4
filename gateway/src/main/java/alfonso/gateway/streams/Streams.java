package alfonso.gateway.streams;

import alfonso.gateway.auth.EndedTokens;
import alfonso.gateway.calls.Admitted;
import alfonso.gateway.calls.Call;
import alfonso.gateway.updates.Hint;
import alfonso.gateway.updates.Switchboard;
import alfonso.gateway.upstream.Players;
import alfonso.gateway.upstream.Service;
import alfonso.gateway.upstream.Services;
import alfonso.messages.GameUpdate;
import alfonso.messages.Stretch;
import io.quarkus.runtime.ShutdownDelayInitiatedEvent;
import io.smallrye.mutiny.Uni;
import io.vertx.core.Vertx;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Arrays;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;

/** Opens the responses that are written over time. Each listens before it reads, so nothing falls in between. */
@Singleton
public final class Streams {

    private static final Duration HANG_UP_EVERY = Duration.ofSeconds(1);

    private final Switchboard switchboard;
    private final Services services;
    private final Players players;
    private final Set<Outlet> endless = ConcurrentHashMap.newKeySet();
    private final EndedTokens endedTokens;

    Streams(Switchboard switchboard, Services services, Players players, EndedTokens endedTokens) {
        this.players = players;
        this.switchboard = switchboard;
        this.services = services;
        this.endedTokens = endedTokens;
    }

    public Uni<Void> log(RoutingContext http, UUID game, long after, LogFormat format) {
        Call call = Call.of(http);
        Outlet outlet = open(http, format);
        LogFeed feed = new LogFeed(
                outlet,
                format,
                after,
                sent -> services.ask(
                        Service.RULES, call.asking("/v1/games/" + game + "/stretch?after=" + sent), Stretch.class));
        if (format == LogFormat.STREAM) {
            outlet.whenDone(switchboard.watchGame(game, update -> {
                if (update instanceof GameUpdate.Advanced news) {
                    outlet.later(() -> feed.hear(news.stretch()));
                } else if (update instanceof GameUpdate.DeadlineMoved) {
                    outlet.later(feed::hearOfMovedDeadline);
                }
            }));
        }
        feed.start();
        return outlet.completion();
    }

    public Uni<Void> hints(RoutingContext http, String player) {
        Call call = Call.of(http);
        Outlet outlet = open(http, LogFormat.STREAM);
        HintFeed feed = new HintFeed(outlet);
        outlet.whenDone(switchboard.watchPlayer(player, hint -> outlet.later(() -> feed.hear(hint))));
        Call awaited = call.asking("/v1/players/" + player + "/awaited");
        players.require(player, call.caller())
                .chain(() -> services.ask(Service.RULES, awaited, UUID[].class))
                .subscribe()
                .with(
                        games -> outlet.later(() -> feed.start(Arrays.stream(games)
                                .map(game -> Hint.yourTurn(player, game))
                                .toList())),
                        failure -> outlet.later(() -> outlet.fail(failure)));
        return outlet.completion();
    }

    /** A stopping gateway waits for its calls, and a stream would never finish. Its reader resumes elsewhere. */
    void hangUp(@Observes ShutdownDelayInitiatedEvent shutdown, Vertx vertx) {
        // Readers keep arriving until the load balancer has noticed.
        vertx.setPeriodic(
                1, HANG_UP_EVERY.toMillis(), id -> endless.forEach(outlet -> outlet.later(() -> outlet.end(503))));
    }

    /** It lasts no longer than its caller's token. A download that is cut short must not look whole. */
    private Outlet open(RoutingContext http, LogFormat format) {
        Outlet outlet = new Outlet(http);
        boolean stream = format == LogFormat.STREAM;
        if (stream) {
            endless.add(outlet);
            outlet.whenDone(() -> endless.remove(outlet));
        }
        outlet.whenDone(endedTokens.watch(
                Admitted.of(http).credential(),
                refusal -> outlet.later(() -> {
                    if (stream && outlet.hasBegun()) {
                        outlet.end(200);
                    } else {
                        outlet.fail(refusal);
                    }
                })));
        return outlet;
    }
}
