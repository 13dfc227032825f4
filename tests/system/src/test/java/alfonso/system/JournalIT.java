package alfonso.system;

import static alfonso.system.fixtures.Checks.eventually;
import static alfonso.system.fixtures.People.GBP;
import static alfonso.system.fixtures.People.auditor;
import static alfonso.system.fixtures.People.fundedPlayer;
import static alfonso.system.fixtures.People.fundedPlayers;
import static alfonso.system.fixtures.People.newPlayer;
import static alfonso.system.fixtures.People.operator;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import alfonso.client.ApiRequest;
import alfonso.client.ApiResponse;
import alfonso.client.Bodies;
import alfonso.client.PlayerSession;
import alfonso.client.ResultPage;
import alfonso.local.stack.Service;
import alfonso.system.fixtures.Checks;
import alfonso.system.fixtures.SharedStack;
import alfonso.system.fixtures.SuperuserSql;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JournalIT {
    private final SuperuserSql ledger = SuperuserSql.on(Service.LEDGER);

    /** A reader of the feed, from where it now ends. */
    private static final class Follower {
        private final List<UUID> seen = new ArrayList<>();
        private String cursor = String.valueOf(
                SuperuserSql.on(Service.LEDGER).number("select coalesce(max(position), 0) from transfers"));

        /** Whether there was anything new. */
        boolean read() {
            ResultPage<Bodies.Transfer> page = auditor()
                    .send(ApiRequest.get("/v1/ledger/journal?limit=20&cursor=" + cursor))
                    .asPageOf(Bodies.Transfer.class);
            page.items().forEach(transfer -> seen.add(transfer.id()));
            cursor = page.next();
            return !page.items().isEmpty();
        }

        List<UUID> readToTheEnd() {
            return read() ? readToTheEnd() : seen;
        }
    }

    @Test
    void aFollowerMissesNoneOfManyConcurrentTransfers() {
        List<PlayerSession> players = fundedPlayers(8);
        var follower = new Follower();
        ExecutorService writers = Executors.newFixedThreadPool(players.size());
        List<CompletableFuture<UUID>> deposits = IntStream.range(0, 200)
                .mapToObj(number -> CompletableFuture.supplyAsync(
                        () -> operator()
                                .deposit(players.get(number % 8).id(), GBP, 1)
                                .id(),
                        writers))
                .toList();
        writers.shutdown();

        while (!writers.isTerminated()) {
            follower.read();
        }

        assertThat(follower.readToTheEnd())
                .containsAll(deposits.stream().map(CompletableFuture::join).toList())
                .doesNotHaveDuplicates();
    }

    @Test
    void aFollowerMissesNoTransferThatCommitsAfterALaterOne() throws SQLException {
        PlayerSession slow = fundedPlayer();
        PlayerSession quick = newPlayer();
        var follower = new Follower();
        ExecutorService calls = Executors.newCachedThreadPool();
        try (Connection obstacle = ledger.database().connect();
                Statement sql = obstacle.createStatement()) {
            // The deposit draws its position, and then waits here to update the balance.
            obstacle.setAutoCommit(false);
            sql.execute("select from balances where player = '%s' for update".formatted(slow.id()));
            var late = CompletableFuture.supplyAsync(() -> operator().deposit(slow.id(), GBP, 1), calls);
            eventually(() -> assertThat(waitingFor("transactionid")).isTrue());
            UUID overtaking = operator().deposit(quick.id(), "USD", 1).id();

            var reading = CompletableFuture.supplyAsync(follower::read, calls);
            eventually(
                    () -> assertThat(reading.isDone() || waitingFor("advisory")).isTrue());
            obstacle.rollback();
            reading.join();

            assertThat(follower.readToTheEnd()).containsSubsequence(late.join().id(), overtaking);
        } finally {
            calls.shutdown();
        }
    }

    @Test
    void theCsvHasARowForEachEntryAndKeepsIdsAsText() {
        String from = new Follower().cursor;
        String formula = "-A1-" + UUID.randomUUID();
        operator().putPlayer(formula, "=1+1");
        Bodies.Transfer deposit = operator().deposit(formula, GBP, 250);

        ApiResponse csv = auditor()
                .send(ApiRequest.get("/v1/ledger/journal?cursor=" + from).withHeader("Accept", "text/csv"));

        assertThat(csv.headers().firstValue("Content-Type").orElseThrow()).startsWith("text/csv");
        assertThat(csv.headers().firstValueAsLong("Alfonso-Next").orElseThrow()).isGreaterThan(Long.parseLong(from));
        assertThat(csv.body())
                .startsWith(
                        "position,transfer,at,kind,game,subject,account,player,currency,amount,reference,note,corrects\r\n");
        assertThat(csv.body().lines().filter(row -> row.contains(deposit.id().toString())))
                .satisfiesExactly(
                        row -> assertThat(row).endsWith(",deposit,,,outside,,GBP,-250,,,"),
                        row -> assertThat(row).endsWith(",deposit,,,available,'" + formula + ",GBP,250,,,"));
    }

    @Test
    void theAccountsAreForTheOperatorAndTheAuditor() {
        Checks.assertRefused(403, "forbidden", newPlayer().api().send(ApiRequest.get("/v1/ledger/accounts")));
        Checks.assertRefused(400, "invalid-request", auditor().send(ApiRequest.get("/v1/ledger/accounts?cursor=7")));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            LEDGER | update entries set amount = amount + 1   | entries is append-only
            LEDGER | delete from entries                      | entries is append-only
            LEDGER | truncate entries                         | entries is append-only
            LEDGER | update transfers set amount = amount + 1 | transfers is append-only
            LEDGER | delete from transfers                    | transfers is append-only
            LEDGER | delete from closed_holds                 | closed_holds is append-only
            RULES  | update events set line = ''              | events is append-only
            RULES  | delete from events                       | events is append-only
            LEDGER | insert into entries select max(position), 99, 'RAKE', null, 1 from transfers | does not balance
            LEDGER | insert into transfers values (gen_random_uuid(), -1, 'DEPOSIT', now(), 'GBP', 1, null, null, null, '{}') | does not balance
            LEDGER | insert into entries select position, line + 99, account, player, amount from entries where position = (select max(position) from transfers) | does not balance
            LEDGER | insert into entries values (-1, 0, 'OUTSIDE', null, -1), (-1, 1, 'RAKE', null, 1) | does not balance
            LEDGER | with t as (insert into transfers values (gen_random_uuid(), -1, 'DEPOSIT', now(), 'GBP', 1, null, null, null, '{}')) insert into entries values (-1, 0, 'OUTSIDE', null, -2), (-1, 1, 'RAKE', null, 1) | does not balance
            LEDGER | update balances set amount = -1 where player <> '' | never_overdrawn
            """)
    void theDatabaseRefusesEvenItsOwnService(Service service, String statement, String refusal) {
        fundedPlayer();
        var owner = new SuperuserSql(SharedStack.get().addresses().databaseOf(service));

        assertThatThrownBy(() -> owner.run(statement)).hasMessageContaining(refusal);
    }

    private boolean waitingFor(String lockType) {
        String waiters = "select count(*) from pg_stat_activity where datname = 'ledger' and wait_event = '%s'";
        return ledger.number(waiters.formatted(lockType)) > 0;
    }
}
