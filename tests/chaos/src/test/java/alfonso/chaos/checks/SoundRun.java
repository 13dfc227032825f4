package alfonso.chaos.checks;

import alfonso.chaos.history.Fault;
import alfonso.chaos.history.FeedState;
import alfonso.chaos.history.FinalState;
import alfonso.chaos.history.RegisterState;
import alfonso.chaos.history.RunHistory;
import alfonso.client.Bodies;
import alfonso.gamelog.crypto.Hash;
import alfonso.gamelog.crypto.Seed;
import alfonso.gamelog.crypto.Signatory;
import alfonso.gamelog.dice.Dice;
import alfonso.gamelog.event.Actor;
import alfonso.gamelog.event.DiceRequested;
import alfonso.gamelog.event.DiceRolled;
import alfonso.gamelog.event.Event;
import alfonso.gamelog.event.EventData;
import alfonso.gamelog.event.GameCreated;
import alfonso.gamelog.event.PlayerActed;
import alfonso.gamelog.event.SeatEntry;
import alfonso.gamelog.event.SeedRevealed;
import alfonso.gamelog.event.Settlement;
import alfonso.gamelog.referee.Progress;
import alfonso.gamelog.referee.Referee;
import alfonso.gamelog.register.Checkpoint;
import alfonso.gamelog.register.CompactTree;
import alfonso.gamelog.register.RegisterEntry;
import alfonso.gamelog.signing.KeySet;
import alfonso.gamelog.signing.Signer;
import alfonso.games.Setup;
import alfonso.games.catalogue.Catalogue;
import alfonso.local.stack.Service;
import alfonso.messages.DiceEvent;
import alfonso.messages.money.Transfer;
import java.time.Instant;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The history of a run in which all went well, in parts that a test can spoil: one game of azar, and three payments. */
final class SoundRun {
    static final UUID GAME = UUID.randomUUID();
    static final Instant START = Instant.parse("2026-03-01T09:00:00Z");
    static final Signer DICE = new Signer(Signatory.DICE, new Seed("1".repeat(64)));

    private static final Signer LEDGER = new Signer(Signatory.LEDGER, new Seed("2".repeat(64)));
    private static final Seed SERVER_SEED = new Seed("3".repeat(64));
    private static final Seed PLAYER_SEED = new Seed("4".repeat(64));
    private static final List<String> PLAYERS = List.of("ana", "bo");
    private static final List<UUID> HOLDS = List.of(UUID.randomUUID(), UUID.randomUUID());

    final List<String> log = new ArrayList<>();
    final List<String> streamed;
    final List<String> published;
    final List<RunHistory.Input> inputs = new ArrayList<>();
    final List<DiceEvent.Rolled> rolls = new ArrayList<>();
    final List<RunHistory.Payment> payments = new ArrayList<>();
    final List<Transfer> journal = new ArrayList<>();
    final List<RunHistory.Wait> waits = new ArrayList<>();
    final List<RunHistory.Mishap> mishaps = new ArrayList<>();
    final List<String> parked = new ArrayList<>();
    final List<String> deaths = new ArrayList<>();
    final Set<Service> parkedBy = EnumSet.of(Service.RULES, Service.LEDGER);
    Bodies.TrialBalance books = new Bodies.TrialBalance("MRV", -600, 600, 0, 0, 0);
    final Map<String, String> names = new HashMap<>(Map.of("ana", "Ana"));
    int reconcileExitCode;
    final List<RegisterEntry> entries = new ArrayList<>();
    final List<Checkpoint> checkpoints = new ArrayList<>();
    int houseExitCode;

    /** Spoils the feeds, which otherwise follow from the journal and the log, however those are spoiled. */
    Consumer<FeedState> feeds = sound -> {};

    private Referee referee;

    /** What the clock does in the game. */
    enum Clock {
        NOTHING,
        TAKES_A_TURN,
        ENDS_THE_WAIT_FOR_A_SEED
    }

    SoundRun(Clock clock) {
        Setup setup =
                Setup.of(Catalogue.find("azar").orElseThrow(), 2, Map.of()).orElseThrow();
        List<SeatEntry> seats = List.of(
                new SeatEntry("ana", PLAYER_SEED.commitment(), null, HOLDS.get(0)),
                new SeatEntry("bo", null, null, HOLDS.get(1)));
        write(Referee.open(GAME, GameCreated.of(setup, "MRV", 10, 0, 30, false, seats, null), START));
        take(DICE.commit(GAME, SERVER_SEED.commitment(), referee.lastEvent().hash()));
        play(clock);
        close();
        var tree = new CompactTree();
        for (RegisterEntry entry : List.of(
                RegisterEntry.opening(Event.parse(log.get(0))),
                RegisterEntry.closing(referee.lastEvent(), referee.result().orElseThrow()))) {
            entries.add(entry);
            tree.add(entry.bytes());
            checkpoints.add(new Checkpoint("house", tree.size(), tree.root()));
        }
        streamed = new ArrayList<>(log);
        published = new ArrayList<>(log);
        // All of these are harmless: repeats in Kafka, and refusals that left no trace.
        published.addAll(log.subList(0, 3));
        rolls.addAll(List.copyOf(rolls));
        inputs.add(new RunHistory.Input(GAME, "bo", "roll", null));
        pay(Transfer.Kind.DEPOSIT, 1_000);
        pay(Transfer.Kind.WITHDRAWAL, 400);
        payments.add(new RunHistory.Payment(Transfer.Kind.WITHDRAWAL, "ana", 700, null));
        payments.add(payments.get(0));
        waits.add(new RunHistory.Wait("a call", START.minusSeconds(1), START.plusSeconds(15), 5));
    }

    static Transfer transfer(Transfer.Kind kind, long amount, @Nullable UUID game, List<UUID> holds) {
        return new Transfer(UUID.randomUUID(), 1, kind, START, "MRV", amount, "ana", game, null, holds, List.of());
    }

    RunHistory history() {
        return new RunHistory(
                List.of(new RunHistory.InjectedFault(Fault.KILL_RULES, "rules-1", START, START.plusSeconds(3))),
                waits,
                inputs,
                payments,
                Map.of("ana", "Ana"),
                Map.of(GAME, streamed),
                List.of(new RunHistory.Junk(
                        new RunHistory.Place("lobby-events", 0, 7), Set.of(Service.RULES, Service.LEDGER), parkedBy)),
                mishaps,
                new FinalState(
                        new KeySet(List.of(DICE.publicKey(), LEDGER.publicKey())),
                        log.isEmpty() ? Map.of() : Map.of(GAME, log),
                        Map.of(GAME, published),
                        rolls,
                        journal,
                        List.of(books),
                        names,
                        new FinalState.CommandRun(reconcileExitCode, "what it printed"),
                        parked,
                        deaths,
                        feedState(),
                        new RegisterState(
                                checkpoints, entries, new FinalState.CommandRun(houseExitCode, "what it printed"))));
    }

    private FeedState feedState() {
        List<FeedState.Entry> events = new ArrayList<>();
        journal.forEach(transfer -> events.add(new FeedState.Entry(
                UUID.randomUUID(), "transfer.posted", START, transfer.id().toString())));
        Stream.of("game.started", "game.settled")
                .forEach(type -> events.add(new FeedState.Entry(UUID.randomUUID(), type, START, GAME.toString())));
        List<UUID> ids = events.stream().map(FeedState.Entry::id).toList();
        var state = new FeedState(
                START.minusSeconds(1),
                events,
                new ArrayList<>(ids),
                new HashSet<>(ids),
                new ArrayList<>(journal.stream().map(Transfer::id).toList()));
        feeds.accept(state);
        return state;
    }

    private void play(Clock clock) {
        if (clock == Clock.ENDS_THE_WAIT_FOR_A_SEED) {
            timeOut();
            return;
        }
        inputs.add(new RunHistory.Input(GAME, "ana", RunHistory.Input.SEED, take(new SeedRevealed(0, PLAYER_SEED))));
        answerRolls();
        if (clock == Clock.TAKES_A_TURN) {
            timeOut();
            answerRolls();
        }
        while (referee.turn().isPresent()) {
            int seat = referee.turn().get().seat();
            String event = take(new PlayerActed(seat, "roll", Actor.PLAYER));
            inputs.add(new RunHistory.Input(GAME, PLAYERS.get(seat), "roll", event));
            answerRolls();
        }
    }

    private void timeOut() {
        write(referee.timeOut(referee.deadline().orElseThrow()).orElseThrow());
    }

    private void answerRolls() {
        while (referee.lastEvent().data() instanceof DiceRequested asked) {
            List<Integer> values = Dice.roll(SERVER_SEED, GAME, referee.mix(), asked.index(), asked.sides());
            DiceRolled roll = DICE.roll(
                    GAME,
                    asked.index(),
                    asked.sides(),
                    values,
                    referee.lastEvent().hash());
            rolls.add(new DiceEvent.Rolled(GAME, roll));
            take(roll);
        }
    }

    private void close() {
        Hash ending = referee.lastEvent().hash();
        take(DICE.reveal(GAME, SERVER_SEED, ending));
        take(LEDGER.settle(
                GAME, Settlement.of(10, 0, referee.result().orElseThrow().payouts()), ending));
        HOLDS.forEach(hold -> journal.add(transfer(Transfer.Kind.HOLD, 10, null, List.of(hold))));
        journal.add(transfer(Transfer.Kind.SETTLEMENT, 20, GAME, HOLDS));
    }

    private void pay(Transfer.Kind kind, long amount) {
        Transfer transfer = transfer(kind, amount, null, List.of());
        journal.add(transfer);
        payments.add(new RunHistory.Payment(kind, "ana", amount, transfer.id()));
    }

    private String take(EventData input) {
        return write(referee.accept(input, referee.lastEvent().at()).orElseThrow());
    }

    private String write(Progress progress) {
        referee = progress.referee();
        progress.events().forEach(event -> log.add(event.toJson()));
        return progress.events().get(0).toJson();
    }
}
