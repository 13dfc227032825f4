package alfonso.rules.play;

import static alfonso.platform.store.sql.Sql.column;

import alfonso.messages.GameCommand;
import alfonso.messages.access.IdempotencyClaim;
import alfonso.messages.json.Json;
import alfonso.messages.problems.Problem;
import alfonso.platform.store.sql.Sql;
import alfonso.rules.play.domain.CommandOutcome;
import jakarta.inject.Singleton;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** The table of commands, which lets a repeat get the first answer. */
@Singleton
public final class ProcessedCommands {

    private final Sql sql;

    ProcessedCommands(Sql sql) {
        this.sql = sql;
    }

    /** Those of these commands' keys that have been used, by their id. */
    public Map<UUID, CommandOutcome> earlier(List<GameCommand> commands) {
        Map<UUID, CommandOutcome> byKey = new HashMap<>();
        if (!commands.isEmpty()) {
            UUID[] keys = commands.stream()
                    .flatMap(command -> command.claim().spellings().stream())
                    .map(IdempotencyClaim::id)
                    .toArray(UUID[]::new);
            sql.query("select * from commands where claim = any (?)", ProcessedCommands::outcome, (Object) keys)
                    .forEach(outcome -> byKey.put(outcome.claim().id(), outcome));
        }
        return byKey;
    }

    public void add(List<CommandOutcome> outcomes, Instant now) {
        if (outcomes.isEmpty()) {
            return;
        }
        sql.execute(
                "insert into commands select *, ? from unnest(?, ?, ?, ?)",
                now,
                column(outcomes, outcome -> outcome.claim().id(), UUID[]::new),
                column(outcomes, outcome -> outcome.claim().request(), UUID[]::new),
                column(outcomes, CommandOutcome::seq, Long[]::new),
                column(
                        outcomes,
                        outcome -> outcome.refusal() == null ? null : Json.write(outcome.refusal()),
                        String[]::new));
    }

    public void forgetBefore(Instant time) {
        sql.execute("delete from commands where received_at < ?", time);
    }

    private static CommandOutcome outcome(ResultSet row) throws SQLException {
        String refusal = row.getString("refusal");
        return new CommandOutcome(
                new IdempotencyClaim(row.getObject("claim", UUID.class), row.getObject("request", UUID.class)),
                row.getObject("seq", Long.class),
                refusal == null ? null : Json.read(refusal, Problem.class));
    }
}
