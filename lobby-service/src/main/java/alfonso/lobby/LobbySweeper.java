package alfonso.lobby;

import alfonso.lobby.matchmaking.Tickets;
import alfonso.lobby.players.PlayerFollowUps;
import alfonso.lobby.tables.Tables;
import alfonso.lobby.tournaments.Tournaments;
import alfonso.platform.web.Outage;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.jboss.logging.Logger;

/**
 * Lets time pass, twice a second: for expiries, unanswered holds, widening gaps, starts and exclusions. Every replica sweeps, and
 * the locks make them take turns. It has its own thread, as Quarkus's scheduler ticks only once a second.
 */
@Singleton
final class LobbySweeper {

    private static final Logger LOG = Logger.getLogger(LobbySweeper.class);
    private static final Duration PAUSE = Duration.ofMillis(500);

    /** With no sweep for this long, calls have probably failed too. */
    private static final Duration OUTAGE = Duration.ofSeconds(3);

    private final Tables tables;
    private final Tournaments tournaments;
    private final Tickets tickets;
    private final ScheduledExecutorService thread =
            Executors.newSingleThreadScheduledExecutor(work -> new Thread(work, "lobby-sweeper"));
    private final PlayerFollowUps players;
    private Instant lastSweep = Instant.EPOCH;
    private Instant servingSince = Instant.EPOCH;

    LobbySweeper(Tables tables, Tournaments tournaments, Tickets tickets, PlayerFollowUps players) {
        this.tables = tables;
        this.tournaments = tournaments;
        this.tickets = tickets;
        this.players = players;
    }

    @SuppressWarnings("FutureReturnValueIgnored") // An attempt reports its own failure.
    void start(@Observes StartupEvent start) {
        thread.scheduleWithFixedDelay(() -> attempt(this::sweep), 0, PAUSE.toMillis(), TimeUnit.MILLISECONDS);
    }

    void stop(@Observes ShutdownEvent shutdown) throws InterruptedException {
        thread.shutdown();
        thread.awaitTermination(PAUSE.toMillis(), TimeUnit.MILLISECONDS);
    }

    private void sweep() {
        players.due().forEach(player -> attempt(() -> players.followUp(player)));
        Instant now = Instant.now();
        if (lastSweep.plus(OUTAGE).isBefore(now)) {
            servingSince = now;
        }
        lastSweep = now;
        tournaments.due().forEach(tournament -> attempt(() -> tournaments.passTime(tournament, servingSince)));
        tables.due().forEach(table -> attempt(() -> tables.passTime(table)));
        tickets.pools().forEach(pool -> attempt(() -> tickets.match(pool)));
    }

    /** One table's failure must not hold up the others. The next sweep tries it again. */
    private void attempt(Runnable work) {
        try {
            if (!thread.isShutdown()) {
                work.run();
            }
        } catch (RuntimeException failure) {
            Outage.passOver(failure, LOG);
        }
    }
}
