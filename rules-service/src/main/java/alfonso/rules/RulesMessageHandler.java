package alfonso.rules;

import alfonso.messages.DiceEvent;
import alfonso.messages.GameCommand;
import alfonso.messages.LedgerEvent.Settled;
import alfonso.messages.LedgerEvent.SettlementSigned;
import alfonso.messages.LedgerEvent.TableFunded;
import alfonso.messages.LedgerQuery.GameQueried;
import alfonso.messages.LobbyEvent.TableFilled;
import alfonso.messages.LobbyEvent.TableStarted;
import alfonso.messages.Message;
import alfonso.messages.MessageType;
import alfonso.messages.RegisterProposal;
import alfonso.messages.Tick;
import alfonso.messages.Topic;
import alfonso.messages.access.IdempotencyClaim;
import alfonso.messages.access.PublicCurrencies;
import alfonso.platform.store.fence.Fence;
import alfonso.platform.store.inbox.MessageHandler;
import alfonso.platform.store.inbox.Received;
import alfonso.platform.store.notices.Notices;
import alfonso.platform.store.transaction.Transaction;
import alfonso.platform.web.CatchingUp;
import alfonso.rules.bots.Bots;
import alfonso.rules.clocks.TurnTimeouts;
import alfonso.rules.log.GameRepository;
import alfonso.rules.log.LockedGames;
import alfonso.rules.play.GameLogWriter;
import alfonso.rules.play.ProcessedCommands;
import alfonso.rules.play.TrustedKeys;
import alfonso.rules.play.WaitingVoids;
import alfonso.rules.play.domain.CommandOutcome;
import alfonso.rules.register.RegisterSequencer;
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
import java.util.stream.Stream;

/** Feeds the games everything that happens to them: full tables, dice, settlements, commands and time. The register gets its entries. */
@Singleton
final class RulesMessageHandler implements MessageHandler {

    /** An older one has waited through an outage, and its game's funding may be waiting still. It will come again. */
    private static final Duration QUERY_LASTS = Duration.ofSeconds(10);

    private final GameRepository repository;
    private final ProcessedCommands processed;
    private final TurnTimeouts timeouts;
    private final Bots bots;
    private final TrustedKeys keys;
    private final PublicCurrencies publicCurrencies;
    private final Fence fence;
    private final Notices notices;
    private final WaitingVoids voids;
    private final RegisterSequencer register;

    RulesMessageHandler(
            GameRepository repository,
            ProcessedCommands processed,
            TurnTimeouts timeouts,
            Bots bots,
            TrustedKeys keys,
            PublicCurrencies publicCurrencies,
            Fence fence,
            Notices notices,
            WaitingVoids voids,
            RegisterSequencer register) {
        this.repository = repository;
        this.processed = processed;
        this.timeouts = timeouts;
        this.bots = bots;
        this.keys = keys;
        this.publicCurrencies = publicCurrencies;
        this.fence = fence;
        this.notices = notices;
        this.voids = voids;
        this.register = register;
    }

    @Override
    public boolean wants(MessageType type) {
        return type.topic() == Topic.GAME_COMMANDS
                || type.topic() == Topic.DICE_EVENTS
                || type.topic() == Topic.REGISTER_ENTRIES
                || type.form() == TableFilled.class
                || type.form() == TableStarted.class
                || type.form() == TableFunded.class
                || type.form() == GameQueried.class
                || type.form() == Settled.class
                || type.form() == SettlementSigned.class;
    }

    @Override
    public void receive(List<Received> batch, Transaction transaction) {
        register.follow(Received.only(RegisterProposal.class, batch), transaction);
        timeouts.start(
                Received.only(TableStarted.class, batch).stream()
                        .map(TableStarted::table)
                        .toList(),
                transaction);
        timeouts.wakeIdle(
                batch.stream()
                        .filter(received -> received.message() instanceof TableFunded)
                        .map(Received::partition)
                        .collect(Collectors.toSet()),
                transaction);
        Map<UUID, Instant> due = timeouts.run(ticksIn(batch), transaction);
        Set<UUID> touched = new HashSet<>(due.keySet());
        batch.stream()
                .map(Received::message)
                .filter(message -> !(message instanceof TableStarted || message instanceof RegisterProposal))
                .map(Message::key)
                .filter(Objects::nonNull)
                .forEach(touched::add);
        Stream<GameCommand.VoidGame> waitingVoids = Received.only(DiceEvent.class, batch).stream()
                .flatMap(dice -> voids.of(dice.game(), transaction.now()).stream());
        var earlier = ProcessedCommands.earlier(
                Stream.concat(Received.only(GameCommand.class, batch).stream(), waitingVoids));
        LockedGames games = repository.lock(touched, transaction, earlier);
        GameLogWriter writer = new GameLogWriter(games, transaction, notices, bots::consider);
        Map<UUID, CommandOutcome> seen = new HashMap<>();
        earlier.rows().forEach(outcome -> seen.put(outcome.claim().id(), outcome));
        List<CommandOutcome> fresh = new ArrayList<>();
        for (Received received : batch) {
            Message message = received.message();
            if (message instanceof TableFunded || message instanceof TableFilled || message instanceof GameQueried) {
                open(received, games, writer);
            } else if (message instanceof SettlementSigned unbooked && !games.isClosed(unbooked.game())) {
                writer.offer(unbooked.game(), keys.verified(unbooked.game(), unbooked.data()));
            } else if (message instanceof DiceEvent dice && !games.isClosed(dice.game())) {
                Optional<GameCommand.VoidGame> waiting = voids.of(dice.game(), transaction.now());
                waiting.ifPresent(command -> writer.pause(dice.game()));
                writer.offer(dice.game(), keys.verified(dice.game(), dice.data()));
                waiting.flatMap(command -> obeyOnce(command, seen, games, writer, transaction))
                        .ifPresent(fresh::add);
            } else if (message instanceof Settled settled && !games.isClosed(settled.game())) {
                writer.offer(settled.game(), keys.verified(settled.game(), settled.data()));
            } else if (message instanceof GameCommand command) {
                bots.notePeoplePlaying(transaction.now());
                obeyOnce(command, seen, games, writer, transaction).ifPresent(fresh::add);
            }
        }
        // Last, so that a move which arrives together with its own timeout wins.
        due.forEach(writer::wake);
        processed.add(fresh, transaction);
    }

    /** A game whose seed may have been revealed in a history that is lost is only opened in order to be voided. */
    private void open(Received received, LockedGames games, GameLogWriter writer) {
        UUID game = Objects.requireNonNull(received.message().key());
        if (games.seq(game) > 0) {
            return;
        }
        if (received.message() instanceof TableFunded funded) {
            writer.open(game, funded.game(), received.partition(), /* awaitsStart= */ true);
            if (funded.reservedAt()
                    .isBefore(fence.epoch().orElseThrow(CatchingUp::new).restoredAt())) {
                writer.cancel(game, GameLogWriter.RESTORED);
            }
        } else if (received.message() instanceof GameQueried lost
                && lost.at().plus(QUERY_LASTS).isAfter(Instant.now())) {
            writer.open(game, lost.terms(), received.partition(), /* awaitsStart= */ false);
            writer.cancel(game, "the ledger held its buy-ins, and its log was missing");
        } else if (received.message() instanceof TableFilled filled && filled.reservedAt() == null) {
            writer.open(game, filled.game(), received.partition(), /* awaitsStart= */ false);
        }
    }

    /** Returns the outcome of a command that is new. One that has expired or has to wait leaves none, so its key may come again. */
    private Optional<CommandOutcome> obeyOnce(
            GameCommand command,
            Map<UUID, CommandOutcome> seen,
            LockedGames games,
            GameLogWriter writer,
            Transaction transaction) {
        Instant now = transaction.now();
        for (IdempotencyClaim spelling : command.claim().spellings()) {
            CommandOutcome first = seen.get(spelling.id());
            if (first != null) {
                writer.repeat(command.game(), spelling.request(), first);
                return Optional.empty();
            }
        }
        if ((command.expiresAt() != null && now.isAfter(command.expiresAt())) || voids.holdBack(command, games, now)) {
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
