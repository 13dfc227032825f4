package alfonso.lobby;

import alfonso.lobby.matchmaking.Tickets;
import alfonso.lobby.tables.Tables;
import alfonso.lobby.tournaments.Tournaments;
import alfonso.messages.LobbyEvent;
import alfonso.platform.store.fence.Resumed;
import alfonso.platform.store.observe.GaugeQueries;
import alfonso.platform.store.transaction.Database;
import alfonso.platform.web.Outage;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.binder.MeterBinder;
import io.quarkus.scheduler.Scheduled;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jboss.logging.Logger;

/** Asks the ledger again for a hold, a game or prizes that it has not answered. Saying a thing twice changes nothing there. */
@Singleton
final class LobbyReminders implements MeterBinder {

    private static final Logger LOG = Logger.getLogger(LobbyReminders.class);
    private static final int MOST_ROUNDS_BETWEEN = 16;
    private static final String FILLED_AGE = """
        select coalesce(extract(epoch from now() - min(changed_at)), 0)
        from tables join row_versions on key = row_key('tables', jsonb_build_object('id', tables.id)) where phase = 'FILLED'""";

    /** For how many rounds this replica has found each question open. */
    private volatile Map<LobbyEvent, Integer> rounds = Map.of();

    private final Database database;
    private final Tables tables;
    private final Tournaments tournaments;
    private final Tickets tickets;
    private final GaugeQueries gaugeQueries;

    LobbyReminders(
            Database database, Tables tables, Tournaments tournaments, Tickets tickets, GaugeQueries gaugeQueries) {
        this.database = database;
        this.tables = tables;
        this.tournaments = tournaments;
        this.tickets = tickets;
        this.gaugeQueries = gaugeQueries;
    }

    @Override
    public void bindTo(MeterRegistry registry) {
        gaugeQueries
                .gauge("alfonso.tables.waiting.age.seconds", FILLED_AGE)
                .description("The longest wait of a full table for its game")
                .register(registry);
    }

    /** After two rounds, then ever less often. */
    @Scheduled(every = "2s", concurrentExecution = Scheduled.ConcurrentExecution.SKIP)
    void remind() {
        try {
            database.run(transaction -> {
                Map<LobbyEvent, Integer> open = new HashMap<>();
                Stream.of(tables.questions(), tickets.questions(), tournaments.questions())
                        .flatMap(List::stream)
                        .forEach(question -> open.put(question, rounds.getOrDefault(question, -1) + 1));
                open.forEach((question, age) -> {
                    if (age > 1 && (Integer.bitCount(age) == 1 || age % MOST_ROUNDS_BETWEEN == 0)) {
                        transaction.publish(question);
                    }
                });
                rounds = open;
            });
        } catch (RuntimeException failure) {
            Outage.passOver(failure, LOG);
        }
    }

    void startOver(@Observes Resumed resumed) {
        rounds = rounds.keySet().stream().collect(Collectors.toMap(question -> question, question -> 1));
    }
}
