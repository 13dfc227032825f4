package alfonso.ledger.holds;

import alfonso.ledger.books.OpenGames;
import alfonso.messages.LedgerQuery;
import alfonso.platform.store.fence.CaughtUp;
import alfonso.platform.store.observe.GaugeQueries;
import alfonso.platform.store.transaction.Database;
import alfonso.platform.web.Outage;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.binder.MeterBinder;
import io.quarkus.scheduler.Scheduled;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import org.jboss.logging.Logger;

/** Asks after the owners of holds that have been open for a while. One that nothing owns is then given up, and released. */
@Singleton
final class HoldSweeper implements MeterBinder {

    private static final Logger LOG = Logger.getLogger(HoldSweeper.class);
    private static final Duration ASK_LOBBY_EVERY = Duration.ofMinutes(1);
    private static final Duration ASK_RULES_EVERY = Duration.ofMinutes(10);
    private static final int MOST_AT_ONCE = 1000;

    private final Database database;
    private final OpenHolds holds;
    private final OpenGames games;
    private final GaugeQueries gaugeQueries;

    HoldSweeper(Database database, OpenHolds holds, OpenGames games, GaugeQueries gaugeQueries) {
        this.database = database;
        this.holds = holds;
        this.games = games;
        this.gaugeQueries = gaugeQueries;
    }

    @Override
    public void bindTo(MeterRegistry registry) {
        gaugeQueries
                .gauge("alfonso.holds.unowned.age.seconds", OpenHolds.UNCONFIRMED_AGE)
                .description("The longest time for which no table, ticket or game in play has claimed a hold")
                .register(registry);
    }

    @Scheduled(every = "3s", concurrentExecution = Scheduled.ConcurrentExecution.SKIP)
    void sweep() {
        try {
            database.run(transaction -> {
                holds.takeUnqueriedFor(ASK_LOBBY_EVERY, MOST_AT_ONCE).forEach(transaction::publish);
                games.takeUnqueriedFor(ASK_RULES_EVERY, MOST_AT_ONCE)
                        .forEach(open -> transaction.publish(
                                new LedgerQuery.GameQueried(open.game(), open.terms(), transaction.now())));
            });
        } catch (RuntimeException failure) {
            Outage.passOver(failure, LOG);
        }
    }

    /** The word that a hold is unwanted may have been lost. */
    void afterCatchingUp(@Observes CaughtUp caughtUp) {
        holds.queryUntakenSoon();
    }
}
