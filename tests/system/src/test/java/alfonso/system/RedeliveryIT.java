package alfonso.system;

import static alfonso.system.fixtures.Checks.assertRefused;
import static alfonso.system.fixtures.Checks.eventually;
import static alfonso.system.fixtures.People.fundedPlayers;
import static alfonso.system.fixtures.People.operator;
import static org.assertj.core.api.Assertions.assertThat;

import alfonso.client.ApiRequest;
import alfonso.client.ApiResponse;
import alfonso.client.GameSession;
import alfonso.gamelog.crypto.Hash;
import alfonso.gamelog.crypto.Seed;
import alfonso.gamelog.crypto.Signatory;
import alfonso.gamelog.event.DiceRequested;
import alfonso.gamelog.event.DiceRolled;
import alfonso.gamelog.event.Event;
import alfonso.gamelog.event.GameCreated;
import alfonso.gamelog.event.PlayerActed;
import alfonso.gamelog.event.Settlement;
import alfonso.gamelog.referee.GameDocument;
import alfonso.gamelog.referee.Status;
import alfonso.gamelog.signing.Signer;
import alfonso.local.process.Signal;
import alfonso.local.stack.Service;
import alfonso.messages.DiceEvent;
import alfonso.messages.LedgerEvent;
import alfonso.messages.Message;
import alfonso.messages.money.Transfer;
import alfonso.system.fixtures.AtOnce;
import alfonso.system.fixtures.Checks;
import alfonso.system.fixtures.ChessMatch;
import alfonso.system.fixtures.KafkaProbe;
import alfonso.system.fixtures.SampleTables;
import alfonso.system.fixtures.SharedStack;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** Messages that come twice, and messages that cannot be read or trusted. */
class RedeliveryIT {

    @AutoClose
    private final KafkaProbe kafka = new KafkaProbe();

    record Parked(long id, String key, String type, String reason) {}

    record Redelivery(int redelivered, Parked stuck) {}

    @Test
    void aWholeGameDeliveredAgainChangesNothing() throws Exception {
        GameSession match = GameSession.seatWithSeeds(SampleTables.of("azar"), fundedPlayers(2))
                .revealSeeds();
        match.playOut(new Random(1));
        Checks.assertSettled(match);
        List<Event> log = match.events();

        var lobby = kafka.repeat("lobby-events", match.id());
        KafkaProbe.awaitTakenIn(lobby.get("hold.wanted"), Service.LEDGER);
        KafkaProbe.awaitTakenIn(lobby.get("table.filled"), Service.RULES);
        KafkaProbe.awaitTakenIn(kafka.repeat("game-commands", match.id()).get("command.act"), Service.RULES);
        KafkaProbe.awaitTakenIn(kafka.repeat("dice-events", match.id()).get("dice.revealed"), Service.RULES);
        KafkaProbe.awaitTakenIn(kafka.repeat("ledger-events", match.id()).get("game.settled"), Service.RULES);
        var ending = kafka.repeat("game-events", match.id()).get("game.ended");
        List.of(Service.DICE, Service.LEDGER, Service.LOBBY).forEach(reader -> KafkaProbe.awaitTakenIn(ending, reader));

        assertThat(match.events()).isEqualTo(log);
        Checks.assertSettled(match);
        assertThat(Service.inner())
                .allSatisfy(service -> assertThat(parked(service, match.id())).isEmpty());
    }

    @Test
    void aRefusedCommandStaysRefusedWhenItComesAgainAndWouldBeLegal() throws Exception {
        ChessMatch duel = ChessMatch.start();
        assertRefused(409, "not-your-turn", () -> duel.black().api().act(duel.id(), "a7a5"));
        GameDocument game = duel.white().api().act(duel.id(), "a2a4").game();
        assertThat(game.turn().actions()).contains("a7a5");

        KafkaProbe.awaitTakenIn(kafka.repeat("game-commands", duel.id()).get("command.act"), Service.RULES);

        assertThat(Checks.logged(duel.match(), PlayerActed.class))
                .extracting(PlayerActed::action)
                .containsExactly("a2a4");
    }

    @Test
    void aRunningGameKeepsItsHoldsWhateverTheLobbySays() throws Exception {
        ChessMatch duel = ChessMatch.start();
        KafkaProbe.awaitTakenIn(kafka.repeat("game-events", duel.id()).get("game.created"), Service.LEDGER);
        UUID hold = Checks.logged(duel.match(), GameCreated.class)
                .get(0)
                .seats()
                .get(0)
                .hold();

        String unwanted = "{\"subject\":\"%s\",\"hold\":\"%s\"}".formatted(duel.id(), hold);
        KafkaProbe.awaitTakenIn(kafka.send("lobby-events", duel.id(), "hold.unwanted", unwanted), Service.LEDGER);
        duel.white().api().act(duel.id(), "resign");

        assertThat(Checks.assertSettled(duel.match()).result().reason()).isEqualTo("resignation");
    }

    @Test
    void anUnreadableMessageHoldsUpItsOwnGameUntilTheOperatorDiscardsIt() throws Exception {
        ChessMatch stuck = ChessMatch.start(SampleTables.of("azar"));
        int rolls = Checks.logged(stuck.match(), DiceRolled.class).size();
        kafka.sendNonsense("dice-events", stuck.id());
        ApiRequest roll = ApiRequest.post("/v1/games/" + stuck.id() + "/actions", Map.of("action", "roll"));
        CompletableFuture<ApiResponse> throwing =
                CompletableFuture.supplyAsync(() -> stuck.white().api().send(roll), AtOnce.OWN_THREAD);

        eventually(() -> assertThat(parked(Service.RULES, stuck.id()))
                .extracting(Parked::type)
                .containsExactly("", "dice.rolled"));
        GameSession other = GameSession.seat(SampleTables.of("azar").autoRoll(), fundedPlayers(2));
        Checks.assertSettled(other);

        String nonsense = "/v1/services/rules/parked/"
                + parked(Service.RULES, stuck.id()).get(0).id();
        Redelivery retried =
                operator().send(ApiRequest.post(nonsense + "/redelivery", "")).as(Redelivery.class);
        assertThat(retried.redelivered()).isZero();
        assertThat(retried.stuck().reason()).contains("dice-events has no message of type");
        assertThat(Checks.logged(stuck.match(), DiceRolled.class)).hasSize(rolls);

        assertThat(operator().send(ApiRequest.delete(nonsense)).as(Redelivery.class))
                .isEqualTo(new Redelivery(1, null));
        assertThat(throwing.get().status()).isEqualTo(200);
        assertThat(Checks.logged(stuck.match(), DiceRolled.class)).hasSize(rolls + 1);
        assertThat(parked(Service.RULES, stuck.id())).isEmpty();
    }

    @Test
    void aClockWaitsWhileItsPlayersMovesCannotGetThrough() throws Exception {
        ChessMatch stuck = ChessMatch.start(SampleTables.chess().turnSeconds(5));
        kafka.sendNonsense("game-commands", stuck.id());

        GameSession later = GameSession.seat(SampleTables.chess().turnSeconds(6), fundedPlayers(2));
        assertThat(later.awaitClosed().result().reason()).isEqualTo("timeout");
        assertThat(stuck.match().game().status()).isEqualTo(Status.RUNNING);

        long nonsense = parked(Service.RULES, stuck.id()).get(0).id();
        operator()
                .send(ApiRequest.delete("/v1/services/rules/parked/" + nonsense))
                .orThrow();
        assertThat(stuck.match().awaitClosed().result().reason()).isEqualTo("timeout");
    }

    @Test
    void aRollThatTheDiceServiceDidNotSignIsParkedAndNeverLogged() throws Exception {
        ChessMatch azar = ChessMatch.start(SampleTables.of("azar"));
        ApiRequest roll = ApiRequest.post("/v1/games/" + azar.id() + "/actions", Map.of("action", "roll"));
        ProcessHandle dice = SharedStack.get().process("dice-1");
        CompletableFuture<ApiResponse> throwing;
        Signal.STOP.send(dice);
        try {
            throwing = CompletableFuture.supplyAsync(() -> azar.white().api().send(roll), AtOnce.OWN_THREAD);
            azar.match().await(game -> game.seq() > azar.opening().seq());
            Event request = azar.match().events().get((int) azar.opening().seq() + 1);
            DiceRequested asked = (DiceRequested) request.data();
            String key = Checks.logged(azar.match(), DiceRolled.class).get(0).key();
            forge(new DiceEvent.Rolled(
                    azar.id(),
                    new DiceRolled(
                            asked.index(),
                            asked.sides(),
                            List.of(6, 6, 6),
                            null,
                            request.hash(),
                            key,
                            "not-a-signature")));
            assertThat(azar.match().game().seq()).isEqualTo(request.seq());
        } finally {
            Signal.CONT.send(dice);
        }

        discardForgery(azar.id(), "sig must be");
        assertThat(throwing.get().status()).isEqualTo(200);
        azar.match().playOut(new Random(1));
        Checks.assertSettled(azar.match());
    }

    @Test
    void aSettlementUnderAnotherKeyIsParked() throws Exception {
        ChessMatch duel = ChessMatch.start();
        var forger = new Signer(Signatory.LEDGER, Seed.random());
        // It stays on the topic, from which a later test rebuilds the books, so its transfer is one that they have.
        ApiRequest deposit = ApiRequest.post("/v1/house/deposits", Map.of("currency", "MRV", "amount", 1));
        Transfer transfer = operator().send(deposit).as(Transfer.class);

        forge(new LedgerEvent.Settled(
                duel.id(), forger.settle(duel.id(), new Settlement(List.of(0L, 0L), 1), Hash.ZERO), transfer));

        discardForgery(duel.id(), "is not in the key set");
        duel.white().api().act(duel.id(), "resign");
        Checks.assertSettled(duel.match());
    }

    private void forge(Message message) throws Exception {
        KafkaProbe.awaitTakenIn(kafka.send(message), Service.RULES);
    }

    private static void discardForgery(UUID game, String reason) {
        assertThat(parked(Service.RULES, game))
                .first()
                .extracting(Parked::reason)
                .asString()
                .contains(reason);
        operator()
                .send(ApiRequest.delete("/v1/services/rules/parked/"
                        + parked(Service.RULES, game).get(0).id()))
                .orThrow();
    }

    private static List<Parked> parked(Service service, UUID key) {
        return operator().list("/v1/services/" + service.id() + "/parked", Parked.class).stream()
                .filter(message -> key.toString().equals(message.key()))
                .toList();
    }
}
