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
import alfonso.messages.access.IdempotencyClaim;
import alfonso.messages.access.PublicCurrencies;
import alfonso.platform.store.inbox.MessageHandler;
import alfonso.platform.store.inbox.Received;
import alfonso.platform.store.transaction.Database;
import alfonso.platform.store.transaction.Transaction;
import alfonso.rules.bots.Bots;
import alfonso.rules.clocks.TurnTimeouts;
import alfonso.rules.log.GameRepository;
import alfonso.rules.log.LockedGames;
import alfonso.rules.play.GameLogWriter;
import alfonso.rules.play.ProcessedCommands;
import alfonso.rules.play.TrustedKeys;
import alfonso.rules.play.domain.CommandOutcome;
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
final class RulesMessageHandler implements MessageHandler {

    /** Longer than Kafka keeps a command, and than the day for which an idempotency key is promised. */
    private static final Duration COMMANDS_KEPT = Duration.ofDays(2);

    private final Database database;
    private final GameRepository repository;
    private final ProcessedCommands processed;
    private final TurnTimeouts timeouts;
    private final Bots bots;
    private final TrustedKeys keys;
    private final PublicCurrencies publicCurrencies;

    RulesMessageHandler(
            Database database,
            GameRepository repository,
            ProcessedCommands processed,
            TurnTimeouts timeouts,
            Bots bots,
            TrustedKeys keys,
            PublicCurrencies publicCurrencies) {
        this.database = database;
        this.repository = repository;
        this.processed = processed;
        this.timeouts = timeouts;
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
        timeouts.start(
                Received.only(TableStarted.class, batch).stream()
                        .map(TableStarted::table)
                        .toList(),
                transaction);
        Map<UUID, Instant> due = timeouts.run(ticksIn(batch), transaction);
        Set<UUID> touched = new HashSet<>(due.keySet());
        batch.stream()
                .map(Received::message)
                .filter(message -> !(message instanceof TableStarted))
                .map(Message::key)
                .filter(Objects::nonNull)
                .forEach(touched::add);
        LockedGames games = repository.lock(touched, transaction);
        GameLogWriter writer = new GameLogWriter(games, transaction, bots::consider);
        Map<UUID, CommandOutcome> seen = processed.earlier(Received.only(GameCommand.class, batch));
        List<CommandOutcome> fresh = new ArrayList<>();
        for (Received received : batch) {
            Message message = received.message();
            if (message instanceof TableFilled filled) {
                writer.open(filled, received.partition());
            } else if (message instanceof DiceEvent dice && !games.isClosed(dice.game())) {
                writer.offer(dice.game(), keys.verified(dice.game(), dice.data()));
            } else if (message instanceof Settled settled && !games.isClosed(settled.game())) {
                writer.offer(settled.game(), keys.verified(settled.game(), settled.data()));
            } else if (message instanceof GameCommand command) {
                bots.notePeoplePlaying(transaction.now());
                obeyOnce(command, seen, writer, transaction.now()).ifPresent(fresh::add);
            }
        }
        // Last, so that a move which arrives together with its own timeout wins.
        due.forEach(writer::wake);
        processed.add(fresh, transaction.now());
    }

    @Scheduled(every = "1h", delayed = "1m", concurrentExecution = Scheduled.ConcurrentExecution.SKIP)
    void forgetOldCommands() {
        database.run(transaction -> processed.forgetBefore(transaction.now().minus(COMMANDS_KEPT)));
    }

    /** Returns the outcome of a command that is new. One that has expired leaves none, so its key may come again. */
    private Optional<CommandOutcome> obeyOnce(
            GameCommand command, Map<UUID, CommandOutcome> seen, GameLogWriter writer, Instant now) {
        for (IdempotencyClaim spelling : command.claim().spellings()) {
            CommandOutcome first = seen.get(spelling.id());
            if (first != null) {
                writer.repeat(command.game(), spelling.request(), first);
                return Optional.empty();
            }
        }
        if (command.expiresAt() != null && now.isAfter(command.expiresAt())) {
            return Optional.empty();
        }
        CommandOutcome outcome = writer.obey(command, publicCurrencies.codes());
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
