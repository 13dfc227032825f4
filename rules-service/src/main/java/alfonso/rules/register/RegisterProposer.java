package alfonso.rules.register;

import alfonso.gamelog.crypto.Hash;
import alfonso.gamelog.json.LogTime;
import alfonso.gamelog.register.RegisterEntry;
import alfonso.messages.RegisterProposal;
import alfonso.platform.store.observe.GaugeQueries;
import alfonso.platform.store.sql.Sql;
import alfonso.platform.store.transaction.Database;
import alfonso.platform.store.transaction.Transaction;
import alfonso.platform.web.Outage;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.binder.MeterBinder;
import io.quarkus.scheduler.Scheduled;
import jakarta.inject.Singleton;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.UUID;
import org.jboss.logging.Logger;

/**
 * Proposes the entries that are owed, a second's worth at a time. They leave through the outbox behind their events, so the
 * register never names an event that a failover could still lose.
 */
@Singleton
final class RegisterProposer implements MeterBinder {
    /** Some 200 kB, well within what Kafka takes as one message. */
    static final int ENTRIES_A_PROPOSAL = 1000;

    private static final Logger LOG = Logger.getLogger(RegisterProposer.class);
    private static final int PROPOSALS_AT_ONCE = 4;

    private static final String OWED = """
            select game, closes, event ->> 'at' as at, event ->> 'hash' as hash, seq, cast(result as json) ->> 'reason' as reason
            from (select * from register_queue order by id limit ?) owed,
                lateral (select result from listings where game = owed.game) listing,
                lateral (select cast(line as json) as event, seq from events where game = owed.game
                    and seq = case when closes then (select seq from heads where game = owed.game) else 1 end) logged
            order by id""";

    /** A game can come back from its topic after its entry has. */
    private static final String DROP_ENTERED = """
            delete from register_queue owed where id in (select id from register_queue order by id limit ?)
                and exists (select from register_entries where (game, closes) = (owed.game, owed.closes))
            returning id""";

    private final Database database;
    private final Sql sql;
    private final RegisterStore store;
    private final GaugeQueries gaugeQueries;

    RegisterProposer(Database database, Sql sql, RegisterStore store, GaugeQueries gaugeQueries) {
        this.database = database;
        this.sql = sql;
        this.store = store;
        this.gaugeQueries = gaugeQueries;
    }

    @Override
    public void bindTo(MeterRegistry registry) {
        gaugeQueries
                .gauge(
                        "alfonso.register.waiting.age.seconds",
                        "select coalesce((select extract(epoch from now() - queued_at) from register_queue order by id limit 1), 0)")
                .description("The longest wait of an entry for its place in the register")
                .register(registry);
    }

    @Scheduled(every = "1s", concurrentExecution = Scheduled.ConcurrentExecution.SKIP)
    void propose() {
        try {
            database.run(transaction -> store.lockHeadToPropose().ifPresent(head -> propose(head, transaction)));
        } catch (RuntimeException failure) {
            Outage.passOver(failure, LOG);
        }
    }

    private void propose(RegisterHead head, Transaction transaction) {
        int most = ENTRIES_A_PROPOSAL * PROPOSALS_AT_ONCE;
        if (!sql.values(DROP_ENTERED, Long.class, most).isEmpty()) {
            return;
        }
        List<RegisterEntry> owed = sql.query(OWED, RegisterProposer::entry, most);
        for (int from = 0; from < owed.size(); from += ENTRIES_A_PROPOSAL) {
            UUID id = UUID.randomUUID();
            List<RegisterEntry> some = owed.subList(from, Math.min(owed.size(), from + ENTRIES_A_PROPOSAL));
            transaction.publish(new RegisterProposal(id, head.size() + from, some, head.restoredAt()));
            store.noteProposal(id);
        }
    }

    private static RegisterEntry entry(ResultSet row) throws SQLException {
        boolean closes = row.getBoolean("closes");
        return new RegisterEntry(
                closes ? RegisterEntry.Type.CLOSED : RegisterEntry.Type.OPENED,
                row.getObject("game", UUID.class),
                LogTime.parse(row.getString("at")),
                new Hash(row.getString("hash")),
                closes ? row.getLong("seq") : null,
                closes ? row.getString("reason") : null);
    }
}
