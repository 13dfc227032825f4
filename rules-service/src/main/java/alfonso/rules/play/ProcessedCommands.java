package alfonso.rules.play;

import static alfonso.platform.store.sql.Sql.column;

import alfonso.messages.GameCommand;
import alfonso.messages.access.IdempotencyClaim;
import alfonso.messages.json.Json;
import alfonso.messages.problems.Problem;
import alfonso.platform.store.sql.Query;
import alfonso.platform.store.sql.Write;
import alfonso.platform.store.transaction.Database;
import alfonso.platform.store.transaction.Transaction;
import alfonso.rules.play.domain.CommandOutcome;
import io.quarkus.scheduler.Scheduled;
import jakarta.inject.Singleton;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;

/** The table of commands, which lets a repeat get the first answer. */
@Singleton
public final class ProcessedCommands {

    /** Longer than Kafka keeps a command, and than the day for which an idempotency key is promised. */
    public static final Duration KEPT = Duration.ofDays(2);

    private final Database database;

    ProcessedCommands(Database database) {
        this.database = database;
    }

    /** Finds the outcomes under these commands' keys. */
    public static Query<CommandOutcome> earlier(Stream<? extends GameCommand> commands) {
        UUID[] keys = commands.flatMap(command -> command.claim().spellings().stream())
                .map(IdempotencyClaim::id)
                .toArray(UUID[]::new);
        return new Query<>("select * from commands where claim = any (?)", ProcessedCommands::outcome, (Object) keys);
    }

    public void add(List<CommandOutcome> outcomes, Transaction transaction) {
        if (outcomes.isEmpty()) {
            return;
        }
        transaction.writeLast(Write.of(
                "insert into commands (received_at, game, claim, request, seq, refusal) select ?, * from unnest(?, ?, ?, ?, ?) on conflict do nothing",
                transaction.now(),
                column(outcomes, CommandOutcome::game, UUID[]::new),
                column(outcomes, outcome -> outcome.claim().id(), UUID[]::new),
                column(outcomes, outcome -> outcome.claim().request(), UUID[]::new),
                column(outcomes, CommandOutcome::seq, Long[]::new),
                column(
                        outcomes,
                        outcome -> outcome.refusal() == null ? null : Json.write(outcome.refusal()),
                        String[]::new)));
    }

    @Scheduled(every = "1h", delayed = "1m", concurrentExecution = Scheduled.ConcurrentExecution.SKIP)
    void forgetOld() {
        database.deleteAll("commands", "received_at < ?", Instant.now().minus(KEPT));
    }

    private static CommandOutcome outcome(ResultSet row) throws SQLException {
        String refusal = row.getString("refusal");
        return new CommandOutcome(
                row.getObject("game", UUID.class),
                new IdempotencyClaim(row.getObject("claim", UUID.class), row.getObject("request", UUID.class)),
                row.getObject("seq", Long.class),
                refusal == null ? null : Json.read(refusal, Problem.class));
    }
}
