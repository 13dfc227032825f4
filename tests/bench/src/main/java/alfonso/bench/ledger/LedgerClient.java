package alfonso.bench.ledger;

import alfonso.client.Api;
import alfonso.client.ApiRequest;
import alfonso.client.Bodies.TrialBalance;
import alfonso.client.Transport;
import alfonso.gamelog.signing.Verifier;
import alfonso.local.postgres.DatabaseLogin;
import alfonso.local.stack.Replica;
import alfonso.local.stack.Service;
import alfonso.local.stack.Stack;
import alfonso.messages.Envelope;
import alfonso.messages.LedgerEvent.Settled;
import alfonso.messages.money.Money;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Funds the players and checks the books, through the ledger's own routes, as the gateway would. */
final class LedgerClient {
    private static final int PLAYERS = 1_000;
    private static final Money DEPOSIT = new Money(ScriptedTable.BUY_IN.currency(), 1_000_000_000);
    private static final int SIGNATURES_CHECKED = 100;

    private final Api ledger;
    private final DatabaseLogin database;
    private long tablesSeated;

    LedgerClient(Stack stack) {
        Replica replica = stack.addresses().replicasOf(Service.LEDGER).get(0);
        ledger = new Api(new Transport(List.of(replica.url())))
                .as(stack.secrets().serviceToken());
        database = stack.addresses().databaseOf(Service.LEDGER);
    }

    /** Each also gets a loss limit, too high to refuse anything, so that every hold is checked against it. */
    void fundPlayers() {
        IntStream.range(0, PLAYERS).parallel().forEach(number -> {
            String claim = UUID.randomUUID().toString();
            ledger.send(ApiRequest.post("/v1/players/" + player(number) + "/deposits", DEPOSIT)
                            .withHeader("Alfonso-Caller", "operator")
                            .withHeader("Alfonso-Claim", claim)
                            .withHeader("Alfonso-Request", claim))
                    .orThrow();
            ledger.send(ApiRequest.put(
                                    "/v1/players/" + player(number) + "/limits/" + DEPOSIT.currency(),
                                    Map.of("loss", Map.of("day", DEPOSIT.amount())))
                            .withHeader("Alfonso-Caller", "operator"))
                    .orThrow();
        });
    }

    /** Tables of two players each, drawn at random. */
    List<ScriptedTable> seat(int tables) {
        tablesSeated += tables;
        return Stream.generate(() -> ThreadLocalRandom.current()
                        .ints(0, PLAYERS)
                        .distinct()
                        .limit(2)
                        .toArray())
                .limit(tables)
                .map(pair -> ScriptedTable.of(player(pair[0]), player(pair[1])))
                .toList();
    }

    /** Throws unless an even sample of these settlements is signed by the ledger's key. */
    void checkSignatures(List<Envelope> settlements) {
        var verifier = new Verifier(ledger.keys());
        for (int at = 0; at < settlements.size(); at += Math.max(1, settlements.size() / SIGNATURES_CHECKED)) {
            var settled = (Settled) settlements.get(at).open();
            verifier.problemWith(settled.game(), settled.data()).ifPresent(problem -> {
                throw new IllegalStateException("the settlement of " + settled.game() + " is unsound: " + problem);
            });
        }
    }

    /** Throws unless every table that was seated has been settled once, with its rake. Returns the transfers in all. */
    long checkBooks() throws SQLException {
        long deposited = PLAYERS * DEPOSIT.amount();
        long rake = tablesSeated * ScriptedTable.RAKE;
        long transfers = PLAYERS + tablesSeated * ScriptedTable.TRANSFERS;
        require(
                "the trial balance",
                ledger.trialBalance(),
                List.of(new TrialBalance(DEPOSIT.currency(), -deposited, deposited - rake, 0, 0, rake)));
        require("the number of transfers", number("select count(*) from transfers"), transfers);
        require("the journal's rake", number("select sum(amount) from entries where account = 'RAKE'"), rake);
        require("the number of unsettled games", number("select count(*) from open_games"), 0L);
        require("the number of parked messages", number("select count(*) from parked_messages"), 0L);
        return transfers;
    }

    private long number(String query) throws SQLException {
        try (var connection = database.connect();
                var sql = connection.createStatement();
                var rows = sql.executeQuery(query)) {
            rows.next();
            return rows.getLong(1);
        }
    }

    private static <T> void require(String what, T found, T expected) {
        if (!found.equals(expected)) {
            throw new IllegalStateException("%s is %s, and should be %s".formatted(what, found, expected));
        }
    }

    private static String player(int number) {
        return "player-" + number;
    }
}
