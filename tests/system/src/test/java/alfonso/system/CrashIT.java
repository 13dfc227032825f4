package alfonso.system;

import static alfonso.client.Summaries.sumOf;
import static alfonso.system.fixtures.Checks.assertRefused;
import static alfonso.system.fixtures.Checks.eventually;
import static alfonso.system.fixtures.People.GBP;
import static alfonso.system.fixtures.People.fundedPlayers;
import static alfonso.system.fixtures.People.newPlayer;
import static alfonso.system.fixtures.People.operator;
import static org.assertj.core.api.Assertions.assertThat;

import alfonso.client.ApiRequest;
import alfonso.client.ApiResponse;
import alfonso.client.Bodies;
import alfonso.client.GameSession;
import alfonso.client.NewTable;
import alfonso.client.PlayerSession;
import alfonso.gamelog.event.Event;
import alfonso.gamelog.event.PlayerActed;
import alfonso.gamelog.referee.Status;
import alfonso.local.process.Signal;
import alfonso.local.stack.Replica;
import alfonso.local.stack.Service;
import alfonso.system.fixtures.Checks;
import alfonso.system.fixtures.ChessMatch;
import alfonso.system.fixtures.People;
import alfonso.system.fixtures.SampleTables;
import alfonso.system.fixtures.SharedStack;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The stack's supervisor restarts whatever these tests kill, and the client retries until it is back. */
class CrashIT {
    private final SharedStack stack = SharedStack.get();
    private final Random choice = new Random(1);

    @AfterEach
    void everyServiceIsBack() {
        eventually(() -> assertThat(stack.addresses().replicas()).allMatch(Replica::answersReady));
    }

    @ParameterizedTest
    @EnumSource(names = {"LOBBY", "RULES", "DICE"})
    void aGameFinishesAfterAServiceIsKilled(Service service) {
        survives(stack.addresses().replicasOf(service).stream().map(Replica::name));
    }

    @Test
    void aGameFinishesAfterEveryProcessIsKilledAtOnce() {
        survives(Stream.concat(
                Stream.of("kafka-1", "postgres"),
                stack.addresses().replicas().stream().map(Replica::name)));
    }

    @Test
    void aKilledLedgerIsUnavailableUntilARetryGoesThroughOnceAndAGameFinishes() {
        PlayerSession ana = newPlayer();
        ApiRequest deposit =
                ApiRequest.post("/v1/players/" + ana.id() + "/deposits", Map.of("currency", GBP, "amount", 5));

        survives(Stream.of("ledger-1"), () -> {
            ApiResponse answer = operator().sendOnce(deposit);
            assertRefused(503, "unavailable", answer);
            assertThat(answer.headers().firstValueAsLong("Retry-After")).isPresent();
        });

        operator().send(deposit).orThrow();
        Checks.assertBalance(ana, 5, 0);
    }

    @Test
    void aThrowWithNoRollInTimeHasAnUnknownOutcomeUntilItsRetry() {
        ChessMatch azar = ChessMatch.start(SampleTables.of("azar"));
        ApiRequest roll = ApiRequest.post("/v1/games/" + azar.id() + "/actions", Map.of("action", "roll"));
        ProcessHandle dice = stack.process("dice-1");

        Signal.STOP.send(dice);
        try {
            assertRefused(504, "outcome-unknown", azar.white().api().sendOnce(roll));
        } finally {
            Signal.CONT.send(dice);
        }

        assertThat(azar.white().api().send(roll).as(Bodies.Played.class).events())
                .extracting(Event::type)
                .contains("dice.rolled");
        assertThat(Checks.logged(azar.match(), PlayerActed.class)).hasSize(1);
    }

    private void survives(Stream<String> processes) {
        survives(processes, () -> {});
    }

    private void survives(Stream<String> processes, Runnable whileDown) {
        NewTable table = SampleTables.of("astronomical-tables").options(Map.of("rounds", 1));
        GameSession match = GameSession.seatWithSeeds(table, fundedPlayers(7)).revealSeeds();
        assertThat(match.play(5, choice).status()).isEqualTo(Status.RUNNING);
        List<Event> acknowledged = match.events();

        kill(processes);
        whileDown.run();
        match.playOut(choice);

        Checks.assertSettled(match);
        assertThat(match.events().subList(0, acknowledged.size())).isEqualTo(acknowledged);
        assertThat(sumOf(People.books(GBP))).isZero();
    }

    private void kill(Stream<String> names) {
        List<ProcessHandle> victims = names.map(stack::process).toList();
        victims.forEach(ProcessHandle::destroyForcibly);
        eventually(() -> assertThat(victims).noneMatch(ProcessHandle::isAlive));
    }
}
