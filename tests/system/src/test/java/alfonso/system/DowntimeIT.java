package alfonso.system;

import static alfonso.system.fixtures.Checks.eventually;
import static alfonso.system.fixtures.People.fundedPlayer;
import static alfonso.system.fixtures.People.operator;
import static org.assertj.core.api.Assertions.assertThat;

import alfonso.client.ApiRequest;
import alfonso.client.ApiResponse;
import alfonso.client.Bodies;
import alfonso.client.GameSession;
import alfonso.client.PlayerSession;
import alfonso.gamelog.event.Event;
import alfonso.gamelog.event.PlayerActed;
import alfonso.gamelog.referee.GameDocument;
import alfonso.gamelog.referee.Status;
import alfonso.local.process.Signal;
import alfonso.local.stack.Service;
import alfonso.system.fixtures.AtOnce;
import alfonso.system.fixtures.Checks;
import alfonso.system.fixtures.ChessMatch;
import alfonso.system.fixtures.KafkaProbe;
import alfonso.system.fixtures.LobbyRows;
import alfonso.system.fixtures.Restarts;
import alfonso.system.fixtures.SampleTables;
import alfonso.system.fixtures.SharedStack;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A player who keeps trying never loses on time because of the platform. */
class DowntimeIT {

    @ParameterizedTest
    @EnumSource(names = {"GATEWAY", "RULES"})
    void aClockGivesBackTheTimeForWhichThePlatformWasFrozenAndShowsIt(Service service) {
        ChessMatch duel = ChessMatch.start(SampleTables.chess().turnSeconds(3));

        Restarts.whileFrozen(
                service, () -> Checks.awaitTime(duel.opening().turn().deadline().plusSeconds(2)));
        Instant back = Instant.now();

        GameDocument.Turn shown = duel.match()
                .await(game -> game.turn() == null || game.turn().deadline().isAfter(back))
                .turn();
        assertThat(shown).as("the turn, with its new deadline").isNotNull();
        assertThat(timedOutAt(duel.match())).isAfter(back.plusSeconds(3)).isAfterOrEqualTo(shown.deadline());
    }

    @Test
    void theFirstTurnWaitsUntilTheLobbyCanShowTheGame() {
        PlayerSession ana = fundedPlayer();
        PlayerSession bo = fundedPlayer();
        UUID table = ana.api().open(SampleTables.chess().turnSeconds(1)).id();
        ProcessHandle rules = SharedStack.get().process("rules-1");

        Signal.STOP.send(rules);
        CompletableFuture<?> seat = CompletableFuture.runAsync(() -> bo.api().sit(table), AtOnce.OWN_THREAD);
        try {
            eventually(() -> assertThat(LobbyRows.count(
                            "select count(*) from tables where id = ? and phase = 'FILLED' and not exists (select from outbox)",
                            table))
                    .isOne());
            Restarts.whileFrozen(Service.LOBBY, () -> {
                Signal.CONT.send(rules);
                eventually(() -> assertThat(operator()
                                .sendOnce(ApiRequest.get("/v1/games/" + table))
                                .body())
                        .contains("deadline"));
                // Longer than the time that is given back for the frozen rules service.
                Checks.awaitTime(Instant.now().plusSeconds(9));
                assertThat(operator().game(table).status()).isEqualTo(Status.RUNNING);
            });
        } finally {
            Signal.CONT.send(rules);
        }
        Instant back = Instant.now();

        seat.join();
        eventually(() -> assertThat(operator().game(table).status()).isEqualTo(Status.CLOSED));
        assertThat(clockActedAt(operator().eventsAfter(table, 0))).isAfter(back.plusSeconds(1));
    }

    /** The slow gateway is played by the test: its ticks stop just short of the deadline, and the move follows. */
    @Test
    void aMoveIsNotOvertakenByTheTicksOfAQuickerGateway() throws Exception {
        try (var kafka = new KafkaProbe()) {
            ChessMatch duel = ChessMatch.start(SampleTables.chess().turnSeconds(3));
            Instant deadline = duel.opening().turn().deadline();
            UUID slow = UUID.randomUUID();
            eventually(() -> {
                Instant now = Instant.now();
                kafka.tick(duel.id(), slow, now.isBefore(deadline) ? now : deadline.minusMillis(1));
                assertThat(now).isAfter(deadline.plusSeconds(1));
            });

            assertThat(duel.white()
                            .api()
                            .act(duel.id(), duel.firstMove(), duel.opening().seq())
                            .game()
                            .status())
                    .isEqualTo(Status.RUNNING);
        }
    }

    @Test
    void aCommandWithNoSeqExpiresOnceItsCallerHasBeenAnswered504() {
        ChessMatch duel = ChessMatch.start();
        String game = "/v1/games/" + duel.id();
        ApiRequest move = ApiRequest.post(game + "/actions", Map.of("action", duel.firstMove()));
        ApiRequest stop = ApiRequest.post(game + "/void", Map.of("note", "a test"));

        Restarts.whileFrozen(
                Service.RULES,
                () -> assertThat(AtOnce.race(List.<Supplier<ApiResponse>>of(
                                () -> duel.white().api().sendOnce(move),
                                () -> operator().sendOnce(stop))))
                        .allSatisfy(answer -> Checks.assertRefused(504, "outcome-unknown", answer)));

        // The offer queues behind both.
        assertThat(duel.black().api().act(duel.id(), "draw").game().seq())
                .isEqualTo(duel.opening().seq() + 1);
        assertThat(duel.white().api().send(move).as(Bodies.Played.class).game().seq())
                .isEqualTo(duel.opening().seq() + 2);
    }

    private static Instant timedOutAt(GameSession match) {
        assertThat(Checks.assertSettled(match).result().reason()).isEqualTo("timeout");
        return clockActedAt(match.events());
    }

    private static Instant clockActedAt(List<Event> log) {
        List<Event> actions = log.stream()
                .filter(event -> event.data() instanceof PlayerActed)
                .toList();
        assertThat(actions).hasSize(1);
        return actions.get(0).at();
    }
}
