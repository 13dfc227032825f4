package alfonso.system.register;

import static alfonso.system.fixtures.Checks.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import alfonso.client.Api;
import alfonso.client.ApiRequest;
import alfonso.client.GameSession;
import alfonso.client.NewTable;
import alfonso.client.PlayerSession;
import alfonso.client.Transport;
import alfonso.gamelog.event.DiceRolled;
import alfonso.gamelog.referee.GameDocument;
import alfonso.gamelog.register.SignedCheckpoint;
import alfonso.gamelog.register.VerifierKey;
import alfonso.local.process.ChildProcess;
import alfonso.local.process.DataFolder;
import alfonso.local.stack.Project;
import alfonso.local.stack.Stack;
import alfonso.local.stack.StackSettings;
import alfonso.system.fixtures.AtOnce;
import alfonso.system.fixtures.Checks;
import alfonso.system.fixtures.Cli;
import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** A stack whose games have a notary. */
@Tag("long")
class NotaryIT {
    private static Stack stack;
    private static Api operator;

    @BeforeAll
    static void start() {
        Path path = Project.root().resolve("tests/system/target/notarised");
        DataFolder.delete(path);
        stack = Stack.start(
                DataFolder.at(path),
                new StackSettings()
                        .notary(true)
                        .withoutBackoff()
                        .set("ALFONSO_TOPICS_PARTITIONS", "2")
                        .set("ALFONSO_LIMITS_CALLS_PER_SECOND", "10000")
                        .serviceArguments("-XX:+UnlockDiagnosticVMOptions", "-XX:-BytecodeVerificationRemote"),
                System.out::println);
        operator = new Api(new Transport(stack.addresses().gateways()))
                .as(stack.secrets().operatorKey());
    }

    @AfterAll
    static void stop() {
        stack.processes().stream()
                .filter(child -> !child.name().equals("postgres"))
                .forEach(ChildProcess::kill);
        stack.close();
    }

    @AfterEach
    void theWholeHousePassesAndTheNotaryHasWitnessedIt() {
        VerifierKey witness = VerifierKey.parse(
                new Api(new Transport(List.of(stack.notary().orElseThrow())))
                        .send(ApiRequest.get("/v1/witness-key"))
                        .body(),
                VerifierKey.Kind.WITNESS);
        eventually(() -> assertThat(Cli.run(
                                "audit",
                                "--all",
                                "--url",
                                stack.addresses().gateways().get(0),
                                "--notary",
                                stack.notary().orElseThrow(),
                                "--state",
                                stack.home().path().resolve("audit"))
                        .assertExit(0)
                        .out())
                .contains("1 other checkpoint", " 0 open", "0 games had none"));
        eventually(() -> assertThat(SignedCheckpoint.parse(operator.send(ApiRequest.get("/v1/register/checkpoint"))
                                .body())
                        .isSignedBy(witness))
                .isTrue());
    }

    @Test
    void aGameWaitsWhileTheNotaryIsDownAndEachFaceIsCountedOnce() {
        long before = facesServed();
        GameSession match = GameSession.seat(NewTable.of("azar", "MRV", 1), List.of(guest(), guest()));
        GameDocument opening = match.awaitTurn();
        stack.process("notary").kill();

        var thrown = CompletableFuture.runAsync(() -> match.playTurn(opening, new Random(1)), AtOnce.OWN_THREAD);
        assertThat(match.await(game -> game.seq() > opening.seq()).turn()).isNull();
        eventually(() -> assertThat(stack.process("dice-1").logFile()).content().contains("Games wait for the notary"));
        stack.process("notary").start();
        thrown.join();
        match.playOut(new Random(1));

        assertThat(match.audit().describe()).isEqualTo("valid");
        List<DiceRolled> rolls = Checks.logged(match, DiceRolled.class);
        assertThat(rolls).allMatch(roll -> roll.share() != null);
        assertThat(facesServed() - before)
                .isEqualTo(
                        rolls.stream().mapToLong(roll -> roll.values().size()).sum());
    }

    /** The house throws for every seat, so a roll is nearly always under way. */
    @Test
    void aVoidWaitsForTheRollThatIsUnderWay() {
        NewTable endless = NewTable.of("escaques", "MRV", 1)
                .options(Map.of("rounds", 100))
                .bots(6)
                .autoRoll();
        for (int game = 0; game < 5; game++) {
            GameSession match = GameSession.seat(endless, List.of(guest()));
            match.await(document -> document.seq() > 4);

            assertThat(operator.voidGame(match.id(), "A test").game().result().reason())
                    .isEqualTo("void");

            match.awaitClosed();
            assertThat(match.audit().describe()).isEqualTo("valid");
        }
    }

    private static PlayerSession guest() {
        return PlayerSession.guest(new Api(new Transport(stack.addresses().gateways())), "Guest");
    }

    private static long facesServed() {
        return operator.list("/v1/dice/statistics", JsonNode.class).stream()
                .mapToLong(die -> die.get("rolls").asLong())
                .sum();
    }
}
