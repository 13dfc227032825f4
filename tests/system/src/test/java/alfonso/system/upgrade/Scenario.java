package alfonso.system.upgrade;

import static alfonso.system.upgrade.Callers.OPERATOR;

import alfonso.client.Api;
import alfonso.client.ApiRequest;
import alfonso.client.ApiResponse;
import alfonso.client.GameSession;
import alfonso.client.NewTable;
import alfonso.client.PlayerSession;
import alfonso.client.Transport;
import alfonso.gamelog.event.DiceRequested;
import alfonso.gamelog.event.Event;
import alfonso.gamelog.referee.GameDocument;
import alfonso.local.stack.Stack;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.UUID;

/** Takes a release, through its API, to the state that a fixture holds. */
final class Scenario {
    static final Map<String, String> SETTINGS = Map.of(
            "ALFONSO_CURRENCIES", "EUR:2",
            "ALFONSO_RAKE_BPS", "250",
            "ALFONSO_TOPICS_PARTITIONS", "2",
            "ALFONSO_TOKEN_SECONDS", String.valueOf(Duration.ofDays(50 * 365).toSeconds()),
            "ALFONSO_LOBBY_TABLE_SECONDS", "86400",
            "ALFONSO_LOBBY_TICKET_SECONDS", "86400");

    static final String BARE_KEY = "k1";
    static final String QUOTED_KEY = "\"k2\"";
    static final NewTable TICKET_TERMS = NewTable.of("azar", "MRV", 70);

    private static final int LONG_TURN_SECONDS = 86_400;
    private static final NewTable SLOW_AZAR = NewTable.of("azar", "MRV", 50).turnSeconds(LONG_TURN_SECONDS);

    record Created(UUID id) {}

    private final Stack stack;
    private final Map<String, String> tokens = new HashMap<>();
    private final Map<StoredGame, UUID> games = new EnumMap<>(StoredGame.class);
    private final List<Exchange> writes = new ArrayList<>();
    private final Random choice = new Random(1);
    private final Callers callers;
    private final Api operator;
    private String guest;

    Scenario(Stack stack) {
        this.stack = stack;
        callers = new Callers(new Api(new Transport(stack.addresses().gateways())), stack.secrets(), tokens);
        operator = callers.as(OPERATOR);
    }

    /** Leaves the dice service stopped. */
    Manifest play(String commit) {
        registerPlayers();
        moveMoney();
        closeGames();
        startChess();
        startDice();
        var pending = new Manifest.Pending(openTable(), takeTicket(), withholdSeed(), leaveThrowInFlight());
        return new Manifest(commit, Instant.now(), SETTINGS, tokens, games, pending);
    }

    Callers callers() {
        return callers;
    }

    List<Exchange> writes() {
        return writes;
    }

    String guest() {
        return guest;
    }

    private void registerPlayers() {
        for (String id : FixturePlayers.ALL) {
            operator.putPlayer(id, id.substring(0, 1).toUpperCase(Locale.ROOT) + id.substring(1));
            tokens.put(id, operator.newToken(id).token());
        }
        operator.send(ApiRequest.put(
                        "/v1/players/" + FixturePlayers.SUSPENDED, Map.of("name", "Gil Pérez", "suspended", true)))
                .orThrow();
        guest = PlayerSession.guest(callers.anyone(), "A guest").id();
    }

    private void moveMoney() {
        write(transfer(FixturePlayers.EUR_ONLY.get(0), "deposits", 10_000, BARE_KEY))
                .orThrow();
        write(transfer(FixturePlayers.EUR_ONLY.get(1), "deposits", 20_000, QUOTED_KEY))
                .orThrow();
        write(transfer(FixturePlayers.EUR_ONLY.get(1), "withdrawals", 1_500, "paid-out"))
                .orThrow();
        ApiResponse refusal = write(transfer(FixturePlayers.SUSPENDED, "withdrawals", 500, "refused"));
        if (!refusal.code().equals("insufficient-funds")) {
            throw new IllegalStateException(refusal.toString());
        }
        // With this the withdrawal would succeed, so only its key can refuse it again.
        operator.deposit(FixturePlayers.SUSPENDED, "EUR", 5_000);
        FixturePlayers.PUBLIC.forEach(id -> operator.deposit(id, "EUR", 5_000));
        FixturePlayers.PUBLIC.forEach(id -> operator.deposit(id, "MRV", 5_000));
        FixturePlayers.PRIVATE_ONLY.forEach(id -> operator.deposit(id, "MRV", 5_000));
    }

    private void closeGames() {
        NewTable forPlay = NewTable.of("azar", "MRV", 100);
        NewTable forEuros = NewTable.of("azar", "EUR", 1_000);
        seat(StoredGame.CLOSED_PRIVATE, forPlay.invite(FixturePlayers.PRIVATE_ONLY), FixturePlayers.PRIVATE_ONLY)
                .playOut(choice);
        seat(StoredGame.CLOSED_EUR, forEuros, FixturePlayers.EUR_ONLY).playOut(choice);
        seat(StoredGame.CLOSED_MRV, forPlay, FixturePlayers.PUBLIC).playOut(choice);
        GameSession voided = seat(StoredGame.VOIDED_EUR, forEuros, FixturePlayers.EUR_ONLY);
        voided.awaitTurn();
        operator.voidGame(voided.id(), "Opened by mistake");
        voided.awaitClosed();
    }

    /** A long clock at a table for money is the operator's to set. */
    private void startChess() {
        UUID id = operator.open(NewTable.of("welschschach", "EUR", 2_000).turnSeconds(LONG_TURN_SECONDS))
                .id();
        FixturePlayers.EUR_ONLY.forEach(player -> callers.as(player).sit(id));
        games.put(StoredGame.RUNNING_CHESS_EUR, id);
        GameSession match = GameSession.resume(id, callers.contestants(FixturePlayers.EUR_ONLY));
        write(nextAction(match.play(9, choice), "move")).orThrow();
    }

    /** Any throw may end a game of azar, so it stops after the battle that picks the caster. */
    private void startDice() {
        seat(StoredGame.RUNNING_DICE, SLOW_AZAR, FixturePlayers.PUBLIC).awaitTurn();
    }

    private UUID openTable() {
        NewTable table = NewTable.of("welschschach", "EUR", 500).turnSeconds(600);
        return write(Request.post(FixturePlayers.PUBLIC.get(0), "/v1/tables", table.members(), "table"))
                .as(Created.class)
                .id();
    }

    private UUID takeTicket() {
        return write(Request.post(FixturePlayers.PUBLIC.get(1), "/v1/tickets", TICKET_TERMS.members(), "ticket"))
                .as(Created.class)
                .id();
    }

    private Manifest.AwaitedSeed withholdSeed() {
        List<PlayerSession> pair = callers.contestants(FixturePlayers.PUBLIC);
        GameSession match = GameSession.seatWithSeeds(SLOW_AZAR, pair);
        games.put(StoredGame.AWAITING_SEED, match.id());
        match.await(game -> !game.awaitingSeeds().isEmpty());
        pair.get(0).api().reveal(match.id(), match.seedOf(pair.get(0)));
        return new Manifest.AwaitedSeed(
                pair.get(1).id(), match.seedOf(pair.get(1)).hex());
    }

    /** The throw is early in a long game, so answering it ends nothing and moves no money. */
    private Request leaveThrowInFlight() {
        NewTable table = NewTable.of("escaques", "MRV", 10)
                .options(Map.of("rounds", 3))
                .bots(5)
                .turnSeconds(LONG_TURN_SECONDS);
        GameSession match = seat(StoredGame.THROW_IN_FLIGHT, table, FixturePlayers.PUBLIC);
        Request roll = nextAction(match.awaitTurn(), "roll-in-flight");
        stack.process("dice-1").stop();
        ApiResponse answer = callers.as(roll.caller()).sendOnce(roll.call());
        List<Event> log = match.events();
        if (answer.status() != 504 || !(log.get(log.size() - 1).data() instanceof DiceRequested)) {
            throw new IllegalStateException("No throw is in flight: " + answer);
        }
        return roll;
    }

    private GameSession seat(StoredGame role, NewTable table, List<String> players) {
        GameSession match = GameSession.seat(table, callers.contestants(players));
        games.put(role, match.id());
        return match;
    }

    private ApiResponse write(Request request) {
        ApiResponse answer = callers.send(request);
        writes.add(Exchange.of(request, answer));
        return answer;
    }

    private static Request transfer(String player, String kind, long cents, String key) {
        String path = "/v1/players/" + player + "/" + kind;
        return Request.post(OPERATOR, path, Map.of("currency", "EUR", "amount", cents), key);
    }

    private static Request nextAction(GameDocument game, String key) {
        String player = game.seats().get(game.turn().seat()).player();
        Map<String, ?> body = Map.of("action", game.turn().actions().get(0), "seq", game.seq());
        return Request.post(player, "/v1/games/" + game.id() + "/actions", body, key);
    }
}
