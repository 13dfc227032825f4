package alfonso.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import alfonso.client.Bodies.Balance;
import alfonso.client.Bodies.Currency;
import alfonso.client.Bodies.Guest;
import alfonso.client.Bodies.Played;
import alfonso.client.Bodies.Player;
import alfonso.client.Bodies.StatementLine;
import alfonso.client.Bodies.Table;
import alfonso.client.Bodies.Token;
import alfonso.client.Bodies.Transfer;
import alfonso.client.Bodies.TrialBalance;
import alfonso.gamelog.crypto.Hash;
import alfonso.gamelog.crypto.Seed;
import alfonso.gamelog.event.Event;
import alfonso.gamelog.referee.GameDocument;
import alfonso.gamelog.signing.KeySet;
import java.net.URLEncoder;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The REST API as one caller sees it. A typed call is retried until it is answered, and throws {@link RefusedException}. */
public final class Api {
    private final Transport transport;
    private final @Nullable String token;

    /** An anonymous caller. */
    public Api(Transport transport) {
        this(transport, null);
    }

    private Api(Transport transport, @Nullable String token) {
        this.transport = transport;
        this.token = token;
    }

    /** The caller with that token or key. */
    public Api as(String bearer) {
        return new Api(transport, bearer);
    }

    /** The same caller, through other gateways. */
    public Api through(Transport other) {
        return new Api(other, token);
    }

    public ApiResponse send(ApiRequest call) {
        return transport.send(signed(call));
    }

    public ApiResponse sendOnce(ApiRequest call) {
        return transport.sendOnce(signed(call));
    }

    /** A stream that asks {@code resumption} where to go on, each time that it connects. */
    public ResumingStream follow(Supplier<ApiRequest> resumption, Duration silence) {
        return new ResumingStream(transport, () -> signed(resumption.get()), silence);
    }

    /** All of a player's games and hints over one connection. After a break, each game begins again as it stands. */
    public ResumingStream followEverything() {
        return follow(() -> ApiRequest.get("/v1/stream"), Duration.ofSeconds(7));
    }

    /** {@code seed} is the one that the player committed to, if any. */
    public CheckedGame play(UUID game, String player, @Nullable Seed seed) {
        return new CheckedGame(this, game, player, seed);
    }

    /** Every item of a list, page after page. */
    public <T> List<T> list(String path, Class<T> type) {
        ResultPage<T> page = send(ApiRequest.get(path)).asPageOf(type);
        var items = new ArrayList<>(page.items());
        // The journal's last page has a cursor too, which leads to an empty one.
        while (page.next() != null && !page.items().isEmpty()) {
            String cursor = (path.contains("?") ? "&" : "?") + "cursor=" + URLEncoder.encode(page.next(), UTF_8);
            page = send(ApiRequest.get(path + cursor)).asPageOf(type);
            items.addAll(page.items());
        }
        return items;
    }

    public List<Currency> currencies() {
        return list("/v1/currencies", Currency.class);
    }

    public KeySet keys() {
        return send(ApiRequest.get("/v1/keys")).as(KeySet.class);
    }

    public Player putPlayer(String id, String name) {
        return send(ApiRequest.put("/v1/players/" + id, Map.of("name", name))).as(Player.class);
    }

    public Token newToken(String player) {
        return send(ApiRequest.post("/v1/players/" + player + "/tokens", "")).as(Token.class);
    }

    public Guest newGuest(String name) {
        return send(ApiRequest.post("/v1/guests", Map.of("name", name))).as(Guest.class);
    }

    public Transfer deposit(String player, String currency, long amount) {
        return move("/v1/players/" + player + "/deposits", currency, amount);
    }

    public Transfer withdraw(String player, String currency, long amount) {
        return move("/v1/players/" + player + "/withdrawals", currency, amount);
    }

    public Transfer fundHouse(String currency, long amount) {
        return move("/v1/house/deposits", currency, amount);
    }

    public List<Balance> balances(String player) {
        return list("/v1/players/" + player + "/balances", Balance.class);
    }

    public List<StatementLine> entries(String player) {
        return list("/v1/players/" + player + "/entries", StatementLine.class);
    }

    public List<TrialBalance> trialBalance() {
        return list("/v1/ledger/trial-balance", TrialBalance.class);
    }

    public Table open(NewTable table) {
        return send(ApiRequest.post("/v1/tables", table)).as(Table.class);
    }

    public Table table(UUID id) {
        return send(ApiRequest.get("/v1/tables/" + id)).as(Table.class);
    }

    public void cancel(UUID table) {
        send(ApiRequest.delete("/v1/tables/" + table)).orThrow();
    }

    public Table sit(UUID table) {
        return send(ApiRequest.post("/v1/tables/" + table + "/seats", Map.of())).as(Table.class);
    }

    public Table sit(UUID table, Hash commitment) {
        return send(ApiRequest.post("/v1/tables/" + table + "/seats", Map.of("commitment", commitment)))
                .as(Table.class);
    }

    public void leave(UUID table, String player) {
        send(ApiRequest.delete("/v1/tables/" + table + "/seats/" + player)).orThrow();
    }

    public Bodies.Tournament tournament(UUID id) {
        return send(ApiRequest.get("/v1/tournaments/" + id)).as(Bodies.Tournament.class);
    }

    public GameDocument game(UUID id) {
        return send(ApiRequest.get("/v1/games/" + id)).as(GameDocument.class);
    }

    public GameDocument gameAt(UUID id, long seq) {
        return send(ApiRequest.get("/v1/games/" + id + "?at=" + seq)).as(GameDocument.class);
    }

    public Played reveal(UUID game, Seed seed) {
        return play(game, "seed", Map.of("seed", seed));
    }

    public Played act(UUID game, String action) {
        return play(game, "actions", Map.of("action", action));
    }

    /** Acts only if {@code seq} is still the game's last event. */
    public Played act(UUID game, String action, long seq) {
        return play(game, "actions", Map.of("action", action, "seq", seq));
    }

    public Played voidGame(UUID game, String note) {
        return play(game, "void", Map.of("note", note));
    }

    /** The whole log, as it is served. */
    public String log(UUID game) {
        return send(ApiRequest.get("/v1/games/" + game + "/log")).orThrow().body();
    }

    public List<Event> eventsAfter(UUID game, long seq) {
        return send(ApiRequest.get("/v1/games/" + game + "/log?after=" + seq))
                .orThrow()
                .body()
                .lines()
                .map(Event::parse)
                .toList();
    }

    Backoff backoff() {
        return transport.backoff();
    }

    private Transfer move(String path, String currency, long amount) {
        return send(ApiRequest.post(path, Map.of("currency", currency, "amount", amount)))
                .as(Transfer.class);
    }

    private Played play(UUID game, String input, Map<String, ?> body) {
        return send(ApiRequest.post("/v1/games/" + game + "/" + input, body)).as(Played.class);
    }

    private ApiRequest signed(ApiRequest call) {
        return token == null ? call : call.withHeader("Authorization", "Bearer " + token);
    }
}
