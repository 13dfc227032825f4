package alfonso.system;

import static alfonso.system.fixtures.Checks.eventually;
import static alfonso.system.fixtures.People.GBP;
import static alfonso.system.fixtures.People.newPlayer;
import static alfonso.system.fixtures.People.operator;
import static org.assertj.core.api.Assertions.assertThat;

import alfonso.client.ApiRequest;
import alfonso.client.PlayerSession;
import alfonso.gamelog.referee.Status;
import alfonso.local.stack.Service;
import alfonso.system.fixtures.AtOnce;
import alfonso.system.fixtures.Checks;
import alfonso.system.fixtures.ChessMatch;
import alfonso.system.fixtures.SampleTables;
import alfonso.system.fixtures.SuperuserSql;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Instant;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class LateNewsIT {

    /** Ticks still arrive, and the rules service still stores moves, but nobody hears that it is their turn. */
    @Test
    void aClockWaitsWhileAFrozenReplicaHoldsTheRelaysLock() throws SQLException {
        ChessMatch duel = ChessMatch.start(SampleTables.chess().turnSeconds(4));
        CompletableFuture<?> move;

        try (Connection frozen = SuperuserSql.on(Service.RULES).database().connect();
                Statement sql = frozen.createStatement()) {
            sql.execute("select pg_advisory_lock(0, 0)");
            move = CompletableFuture.supplyAsync(
                    () -> duel.white().api().act(duel.id(), duel.firstMove()), AtOnce.OWN_THREAD);
            Instant deadline = duel.match()
                    .await(game -> game.seq() > duel.opening().seq())
                    .turn()
                    .deadline();
            eventually(() -> assertThat(Instant.now()).isAfter(deadline.plusMillis(1500)));

            assertThat(duel.match().game().status()).isEqualTo(Status.RUNNING);
        }

        move.join();
        duel.black().api().act(duel.id(), "resign");
        assertThat(Checks.assertSettled(duel.match()).result().reason()).isNotEqualTo("timeout");
    }

    @Test
    void aDepositIsNotAnsweredUntilKafkaHasIt() throws SQLException {
        PlayerSession player = newPlayer();
        ApiRequest deposit =
                ApiRequest.post("/v1/players/" + player.id() + "/deposits", Map.of("currency", GBP, "amount", 70));
        try (Connection frozen = SuperuserSql.on(Service.LEDGER).database().connect();
                Statement sql = frozen.createStatement()) {
            sql.execute("select pg_advisory_lock(0, 0)");

            Checks.assertRefused(504, "outcome-unknown", operator().sendOnce(deposit));
        }

        assertThat(operator().send(deposit).status()).isEqualTo(201);
        Checks.assertBalance(player, 70, 0);
    }
}
