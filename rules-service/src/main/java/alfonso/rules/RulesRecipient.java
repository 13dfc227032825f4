package alfonso.rules;

import alfonso.messages.DiceEvent;
import alfonso.messages.GameCommand;
import alfonso.messages.LedgerEvent.Settled;
import alfonso.messages.LobbyEvent.TableFilled;
import alfonso.messages.LobbyEvent.TableStarted;
import alfonso.messages.Message;
import alfonso.messages.MessageType;
import alfonso.messages.Tick;
import alfonso.messages.Topic;
import alfonso.messages.access.Claim;
import alfonso.platform.config.PublicCurrencies;
import alfonso.platform.store.inbox.Received;
import alfonso.platform.store.inbox.Recipient;
import alfonso.platform.store.transaction.Database;
import alfonso.platform.store.transaction.Transaction;
import alfonso.rules.bots.Bots;
import alfonso.rules.clocks.Clocks;
import alfonso.rules.log.LockedGames;
import alfonso.rules.log.Logs;
import alfonso.rules.play.Outcomes;
import alfonso.rules.play.Scribe;
import alfonso.rules.play.TrustedKeys;
import alfonso.rules.play.domain.Outcome;
import io.quarkus.scheduler.Scheduled;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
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
    private final TrustedKeys keys;
    private final PublicCurrencies publicCurrencies;

    RulesRecipient(
            Database database,
            Logs logs,
            Outcomes outcomes,
            Clocks clocks,
            Bots bots,
            TrustedKeys keys,
            PublicCurrencies publicCurrencies) {
        this.database = database;
        this.logs = logs;
        this.outcomes = outcomes;
        this.clocks = clocks;
        this.bots = bots;
        this.keys = keys;
        this.publicCurrencies = publicCurrencies;
    }

    @Override
    public boolean wants(MessageType type) {
        return type.topic() == Topic.GAME_COMMANDS
                || type.topic() == Topic.DICE_EVENTS
                || type.form() == TableFilled.class
                || type.form() == TableStarted.class
                || type.form() == Settled.class;
    }

    @Override
    public void receive(List<Received> batch, Transaction transaction) {
        clocks.start(
                Received.only(TableStarted.class, batch).stream()
                        .map(TableStarted::table)
                        .toList(),
                transaction);
        Map<UUID, Instant> due = clocks.run(ticksIn(batch), transaction);
        Set<UUID> touched = new HashSet<>(due.keySet());
        batch.stream()
                .map(Received::message)
                .filter(message -> !(message instanceof TableStarted))
                .map(Message::key)
                .filter(Objects::nonNull)
                .forEach(touched::add);
        LockedGames games = logs.lock(touched, transaction);
        Scribe scribe = new Scribe(games, transaction, bots::consider);
        Map<UUID, Outcome> seen = outcomes.earlier(Received.only(GameCommand.class, batch));
        List<Outcome> fresh = new ArrayList<>();
        for (Received received : batch) {
            Message message = received.message();
            if (message instanceof TableFilled filled) {
                scribe.open(filled, received.partition());
            } else if (message instanceof DiceEvent dice && !games.isClosed(dice.game())) {
                scribe.offer(dice.game(), keys.verified(dice.game(), dice.data()));
            } else if (message instanceof Settled settled && !games.isClosed(settled.game())) {
                scribe.offer(settled.game(), keys.verified(settled.game(), settled.data()));
            } else if (message instanceof GameCommand command) {
                bots.notePeoplePlaying(transaction.now());
                obeyOnce(command, seen, scribe, transaction.now()).ifPresent(fresh::add);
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

    /** Returns the outcome of a command that is new. One that has expired leaves none, so its key may come again. */
    private Optional<Outcome> obeyOnce(GameCommand command, Map<UUID, Outcome> seen, Scribe scribe, Instant now) {
        for (Claim spelling : command.claim().spellings()) {
            Outcome first = seen.get(spelling.id());
            if (first != null) {
                scribe.repeat(command.game(), spelling.request(), first);
                return Optional.empty();
            }
        }
        if (command.expiresAt() != null && now.isAfter(command.expiresAt())) {
            return Optional.empty();
        }
        Outcome outcome = scribe.obey(command, publicCurrencies.codes());
        seen.put(command.claim().id(), outcome);
        return Optional.of(outcome);
    }

    /** By partition. */
    private static Map<Integer, List<Tick>> ticksIn(List<Received> batch) {
        return batch.stream()
                .filter(received -> received.message() instanceof Tick)
                .collect(Collectors.groupingBy(
                        Received::partition,
                        Collectors.mapping(received -> (Tick) received.message(), Collectors.toList())));
    }
}
