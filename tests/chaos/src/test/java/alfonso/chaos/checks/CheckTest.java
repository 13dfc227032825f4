package alfonso.chaos.checks;

import static alfonso.chaos.checks.SoundRun.GAME;
import static alfonso.chaos.checks.SoundRun.START;
import static alfonso.chaos.checks.SoundRun.transfer;
import static org.assertj.core.api.Assertions.assertThat;

import alfonso.chaos.history.RunHistory;
import alfonso.client.Bodies;
import alfonso.gamelog.crypto.Hash;
import alfonso.gamelog.event.DiceRolled;
import alfonso.gamelog.register.Checkpoint;
import alfonso.gamelog.register.MerkleTree;
import alfonso.local.stack.Service;
import alfonso.messages.DiceEvent;
import alfonso.messages.money.Transfer.Kind;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Each check can fail: a sound history is spoiled in one way, and exactly the checks that should notice do. */
class CheckTest {
    private static final List<Check> CHECKS = Check.all(Duration.ofSeconds(15));

    record Plant(String fault, String caughtBy, Consumer<SoundRun> spoil) {
        @Override
        public String toString() {
            return fault;
        }
    }

    static Stream<Plant> inLogs() {
        return Stream.of(
                new Plant(
                        "an acknowledged action is lost",
                        "actions",
                        run -> run.inputs.add(new RunHistory.Input(GAME, "bo", "resign", "{}"))),
                new Plant(
                        "a refused action is logged",
                        "actions",
                        run -> run.inputs.set(
                                1, new RunHistory.Input(GAME, run.inputs.get(1).player(), "roll", null))),
                new Plant("an action is logged for which no call accounts", "actions", run -> run.inputs.remove(1)),
                new Plant("a seed is logged for which no call accounts", "actions", run -> run.inputs.remove(0)),
                new Plant("two calls share one event", "actions", run -> run.inputs.add(run.inputs.get(1))),
                new Plant(
                        "an action is logged under another player",
                        "actions",
                        run -> run.inputs.set(
                                1,
                                new RunHistory.Input(
                                        GAME, "cy", "roll", run.inputs.get(1).event()))),
                new Plant(
                        "a line is altered everywhere",
                        "audit",
                        run -> Stream.of(run.log, run.streamed, run.published)
                                .forEach(copy -> copy.replaceAll(line -> line.replace("\"rake\":0", "\"rake\":1")))),
                new Plant("a game never closes", "audit", run -> {
                    List<String> last = List.of(run.log.get(run.log.size() - 1));
                    Stream.of(run.log, run.streamed, run.published).forEach(copy -> copy.removeAll(last));
                }),
                new Plant("a whole game is lost", "actions streams kafka settlement", run -> run.log.clear()),
                new Plant("a stream skips an event", "streams", run -> run.streamed.remove(2)),
                new Plant("a stream repeats an event", "streams", run -> run.streamed.add(2, run.log.get(1))),
                new Plant("Kafka lacks an event", "kafka", run -> run.published.remove(4)),
                new Plant("an event is overtaken in Kafka", "kafka", run -> Collections.swap(run.published, 3, 4)),
                new Plant(
                        "Kafka holds a fork",
                        "kafka",
                        run -> run.published.add(run.log.get(3).replace("09:00", "09:01"))),
                new Plant("a roll is answered again, for another request", "rolls", run -> {
                    DiceRolled first = run.rolls.get(0).data();
                    run.rolls.add(new DiceEvent.Rolled(
                            GAME, SoundRun.DICE.roll(GAME, 0, first.sides(), first.values(), Hash.ZERO)));
                }));
    }

    static Stream<Plant> inRegister() {
        return Stream.of(
                new Plant(
                        "a rebuild changes the register's order",
                        "checkpoints",
                        run -> Collections.reverse(run.entries)),
                new Plant("a restore loses a signed entry", "checkpoints house", run -> run.entries.remove(1)),
                new Plant(
                        "the register takes another name",
                        "checkpoints",
                        run -> run.checkpoints.add(new Checkpoint("other", 0, MerkleTree.EMPTY))),
                new Plant("no checkpoint is ever served", "checkpoints", run -> run.checkpoints.clear()),
                new Plant("a game is entered twice", "house", run -> run.entries.add(run.entries.get(0))),
                new Plant("the audit of the house has a finding", "house", run -> run.houseExitCode = 1));
    }

    static Stream<Plant> inBooks() {
        return Stream.of(
                new Plant(
                        "a deposit is lost",
                        "payments",
                        run -> run.journal.removeIf(line -> line.kind() == Kind.DEPOSIT)),
                new Plant(
                        "a withdrawal is booked twice",
                        "payments",
                        run -> run.journal.add(transfer(Kind.WITHDRAWAL, 400, null, List.of()))),
                new Plant(
                        "a refused withdrawal is booked",
                        "payments",
                        run -> run.journal.add(transfer(Kind.WITHDRAWAL, 700, null, List.of()))),
                new Plant(
                        "a deposit comes from nowhere",
                        "payments",
                        run -> run.journal.add(transfer(Kind.DEPOSIT, 5, null, List.of()))),
                new Plant(
                        "a repeated key gets another answer",
                        "payments",
                        run -> run.payments.add(new RunHistory.Payment(Kind.DEPOSIT, "ana", 1_000, null))),
                new Plant(
                        "a game is settled twice",
                        "settlement",
                        run -> run.journal.add(transfer(Kind.SETTLEMENT, 20, GAME, List.of()))),
                new Plant(
                        "a game is not settled",
                        "settlement holds",
                        run -> run.journal.removeIf(line -> line.kind() == Kind.SETTLEMENT)),
                new Plant(
                        "a hold is left behind",
                        "holds",
                        run -> run.journal.add(transfer(Kind.HOLD, 10, null, List.of(UUID.randomUUID())))),
                new Plant(
                        "a spent hold is released too",
                        "holds",
                        run -> run.journal.add(transfer(
                                Kind.RELEASE, 10, null, run.journal.get(0).holds()))),
                new Plant(
                        "money stays held",
                        "holds",
                        run -> run.books = new Bodies.TrialBalance("MRV", -600, 590, 10, 0, 0)),
                new Plant(
                        "the books do not add up",
                        "holds",
                        run -> run.books = new Bodies.TrialBalance("MRV", -600, 601, 0, 0, 0)),
                new Plant("reconcile objects", "reconcile", run -> run.reconcileExitCode = 1));
    }

    static Stream<Plant> inService() {
        return Stream.of(
                new Plant("junk is swallowed", "parking", run -> run.parkedBy.remove(Service.LEDGER)),
                new Plant("a message stays parked", "parking", run -> run.parked.add("a payout")),
                new Plant(
                        "a call is answered with 500",
                        "answers",
                        run -> run.mishaps.add(new RunHistory.Mishap(START, "500"))),
                new Plant(
                        "the feed lacks a transfer",
                        "events",
                        run -> run.feeds = feeds -> feeds.events().remove(0)),
                new Plant(
                        "a rebuilt feed passes a cursor by",
                        "events",
                        run -> run.feeds = feeds -> feeds.followed().remove(0)),
                new Plant(
                        "a webhook misses a settlement",
                        "events",
                        run -> run.feeds = feeds -> feeds.pushed().clear()),
                new Plant(
                        "a payment is not in the activity",
                        "activity",
                        run -> run.feeds = feeds -> feeds.recorded().clear()),
                new Plant(
                        "a payment is in it twice",
                        "activity",
                        run -> run.feeds = feeds -> feeds.recorded().addAll(List.copyOf(feeds.recorded()))),
                new Plant("a process dies", "survival", run -> run.deaths.add("dice-2")),
                new Plant(
                        "one game resumes late",
                        "resumption",
                        run -> run.waits.add(
                                new RunHistory.Wait("a game", START.minusSeconds(1), START.plusSeconds(16), 0))),
                new Plant(
                        "a game moves once, and then stands still",
                        "resumption",
                        run -> run.waits.add(
                                new RunHistory.Wait("a game", START.plusSeconds(2), START.plusSeconds(16), 0))));
    }

    /** For each kind that takes data or time away, the harm that it would do to a system that did not withstand it. */
    static Stream<Plant> byKind() {
        return Stream.of(
                new Plant(
                        "put-back: the ledger forgets a withdrawal",
                        "payments",
                        run -> run.journal.removeIf(line -> line.kind() == Kind.WITHDRAWAL)),
                new Plant("put-back-all: the lobby has an older name", "players", run -> run.names.put("ana", "Anne")),
                new Plant(
                        "promote-standby: a log has a hole",
                        "audit streams kafka",
                        run -> run.log.removeIf(line -> line.contains("\"dice.requested\""))),
                new Plant("lose-postgres: a player is gone", "players", run -> run.names.clear()),
                new Plant(
                        "lose-kafka: the topics are not refilled",
                        "kafka",
                        run -> run.published.subList(0, 3).clear()),
                new Plant("lose-broker: a record had no other copy", "kafka", run -> run.published.remove(5)),
                new Plant(
                        "partition: both sides answer one withdrawal",
                        "payments",
                        run -> run.payments.add(
                                new RunHistory.Payment(Kind.WITHDRAWAL, "ana", 400, UUID.randomUUID()))),
                new Plant(
                        "silent-drop: the relay hangs with a settlement",
                        "audit",
                        run -> Stream.of(run.log, run.streamed, run.published)
                                .forEach(copy -> copy.removeIf(line -> line.contains("\"game.settled\"")))),
                new Plant(
                        "full-disk: a deposit is answered and not stored",
                        "payments",
                        run -> run.payments.add(new RunHistory.Payment(Kind.DEPOSIT, "ana", 77, UUID.randomUUID()))),
                new Plant(
                        "upgrade: a new message is parked by an old reader",
                        "parking",
                        run -> run.parked.add("rules table.funded")));
    }

    @Test
    void aSoundHistoryPassesEveryCheck() {
        assertThat(failed(new SoundRun(SoundRun.Clock.NOTHING))).isEmpty();
    }

    @ParameterizedTest
    @MethodSource({"inLogs", "inRegister", "inBooks", "inService", "byKind"})
    void aPlantedFaultIsCaught(Plant plant) {
        var run = new SoundRun(SoundRun.Clock.NOTHING);
        plant.spoil().accept(run);

        assertThat(failed(run)).containsExactly(plant.caughtBy().split(" "));
    }

    @ParameterizedTest
    @EnumSource(names = {"TAKES_A_TURN", "ENDS_THE_WAIT_FOR_A_SEED"})
    void timeThatRanOutIsCaught(SoundRun.Clock clock) {
        assertThat(failed(new SoundRun(clock))).containsExactly("clocks");
    }

    @Test
    void everyCheckHasAFaultPlantedForIt() {
        Stream<String> planted = Stream.of(inLogs(), inRegister(), inBooks(), inService(), byKind())
                .flatMap(plants -> plants)
                .map(Plant::caughtBy);

        assertThat(Stream.concat(planted, Stream.of("clocks")))
                .containsAll(CHECKS.stream().map(Check::name).toList());
    }

    private static List<String> failed(SoundRun run) {
        RunHistory history = run.history();
        return CHECKS.stream()
                .filter(check -> check.breaches().apply(history).findAny().isPresent())
                .map(Check::name)
                .toList();
    }
}
