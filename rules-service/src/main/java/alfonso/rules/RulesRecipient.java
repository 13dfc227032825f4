package alfonso.rules;

import alfonso.messages.DiceEvent;
import alfonso.messages.GameCommand;
import alfonso.messages.LedgerEvent.Settled;
import alfonso.messages.LobbyEvent.TableFilled;
import alfonso.messages.Message;
import alfonso.messages.MessageType;
import alfonso.messages.Tick;
import alfonso.messages.Topic;
import alfonso.platform.store.Database;
import alfonso.platform.store.Transaction;
import alfonso.platform.store.inbox.Received;
import alfonso.platform.store.inbox.Recipient;
import alfonso.rules.domain.Downtime;
import alfonso.rules.domain.Outcome;
import alfonso.rules.store.Clocks;
import alfonso.rules.store.Logs;
import alfonso.rules.store.Outcomes;
import io.quarkus.scheduler.Scheduled;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;

/** Feeds the games everything that happens to them: full tables, dice, settlements, commands and time. */
@Singleton
final class RulesRecipient implements Recipient {

    /** Longer than Kafka keeps a command, and than the day for which an idempotency key is promised. */
    private static final Duration COMMANDS_KEPT = Duration.ofDays(2);

    private final Database database;
    private final Logs logs;
    private final Outcomes outcomes;
    private final Clocks clocks;
    private final Bots bots;

    RulesRecipient(Database database, Logs logs, Outcomes outcomes, Clocks clocks, Bots bots) {
        this.database = database;
        this.logs = logs;
        this.outcomes = outcomes;
        this.clocks = clocks;
        this.bots = bots;
    }

    @Override
    public boolean wants(MessageType type) {
        return type.topic() == Topic.GAME_COMMANDS
                || type.topic() == Topic.DICE_EVENTS
                || type.form() == TableFilled.class
                || type.form() == Settled.class;
    }

    @Override
    public void receive(List<Received> batch, Transaction transaction) {
        Map<UUID, Instant> due = runClocks(batch, transaction.now());
        Set<UUID> touched = new HashSet<>(due.keySet());
        batch.stream()
                .map(received -> received.message().key())
                .filter(Objects::nonNull)
                .forEach(touched::add);
        Scribe scribe = new Scribe(logs.lock(touched, transaction), transaction, bots::consider);
        Map<UUID, Outcome> seen = outcomes.earlier(Received.only(GameCommand.class, batch));
        List<Outcome> fresh = new ArrayList<>();
        for (Received received : batch) {
            Message message = received.message();
            if (message instanceof TableFilled filled) {
                scribe.open(filled.table(), filled.game(), received.partition());
            } else if (message instanceof DiceEvent dice) {
                scribe.offer(dice.game(), dice.data());
            } else if (message instanceof Settled settled) {
                scribe.offer(settled.game(), settled.data());
            } else if (message instanceof GameCommand command) {
                obeyOnce(command, seen, scribe).ifPresent(fresh::add);
            }
        }
        // Last, so that a move which arrives together with its own timeout wins.
        due.forEach(scribe::wake);
        outcomes.add(fresh, transaction.now());
    }

    @Scheduled(every = "1h", delayed = "1m", concurrentExecution = Scheduled.ConcurrentExecution.SKIP)
    void forgetOldCommands() {
        database.run(transaction -> outcomes.forgetBefore(transaction.now().minus(COMMANDS_KEPT)));
    }

    /** Returns the outcome of a command that is new. */
    private static Optional<Outcome> obeyOnce(GameCommand command, Map<UUID, Outcome> seen, Scribe scribe) {
        Outcome first = seen.get(command.claim().id());
        if (first != null) {
            scribe.repeat(command, first);
            return Optional.empty();
        }
        Outcome outcome = scribe.obey(command);

        seen.put(command.claim().id(), outcome);
        return Optional.of(outcome);
    }

    /** The games whose time is up by this batch's ticks, each with the time that its tick vouches for. */
    private Map<UUID, Instant> runClocks(List<Received> batch, Instant now) {
        Map<Integer, Instant> latest = new HashMap<>();
        for (Received received : batch) {
            if (received.message() instanceof Tick tick) {
                Downtime.vouchedFor(tick.at(), now).ifPresent(at -> latest.put(received.partition(), at));
            }
        }
        if (latest.isEmpty() || clocks.newsIsLate()) {
            return Map.of();
        }
        // One beat of a gateway has the same time on every partition, so it takes one round of queries.
        Map<UUID, Instant> due = new HashMap<>();
        latest.keySet().stream()
                .collect(Collectors.groupingBy(latest::get))
                .forEach((at, partitions) -> clocks.tick(partitions, at).forEach(game -> due.put(game, at)));
        return due;
    }
}
