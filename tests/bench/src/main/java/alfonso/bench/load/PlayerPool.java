package alfonso.bench.load;

import alfonso.client.ApiRequest;
import alfonso.client.NewTable;
import io.vertx.core.Future;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Funded players, who sit down at new tables in rotation. */
public final class PlayerPool {
    public static final String CURRENCY = "MRV";

    private static final long FUNDS = 1_000_000_000;
    private static final int ENROLLING_AT_ONCE = 16;

    private record Named(String id) {}

    private record Grant(String token) {}

    private final AsyncApi api;
    private final List<String> tokens = new ArrayList<>();
    private int nextPlayer;

    private PlayerPool(AsyncApi api) {
        this.api = api;
    }

    public static Future<PlayerPool> enrol(AsyncApi api, String operatorKey, int players) {
        var pool = new PlayerPool(api);
        return Loops.repeat(players, ENROLLING_AT_ONCE, number -> pool.admit(operatorKey, "player-" + number))
                .map(pool);
    }

    /** Fills a table, one player after another, and waits for the game's first turn. */
    public Future<RandomGame> startGame(NewTable table, int seats) {
        List<String> party =
                IntStream.range(0, seats).mapToObj(seat -> nextToken()).toList();
        Future<Named> filled = api.send(party.get(0), ApiRequest.post("/v1/tables", table), Named.class);
        for (String token : party.subList(1, seats)) {
            filled = filled.compose(open ->
                    api.send(token, ApiRequest.post("/v1/tables/" + open.id() + "/seats", Map.of()), Named.class));
        }
        return filled.compose(full -> new RandomGame(api, full.id(), party).begun());
    }

    /** The token of the player whose turn it is to sit down. */
    public String nextToken() {
        return tokens.get(nextPlayer++ % tokens.size());
    }

    private Future<Void> admit(String operatorKey, String player) {
        String path = "/v1/players/" + player;
        return api.send(operatorKey, ApiRequest.put(path, Map.of("name", player)), Named.class)
                .compose(registered -> api.send(
                        operatorKey,
                        ApiRequest.post(path + "/deposits", Map.of("currency", CURRENCY, "amount", FUNDS)),
                        Named.class))
                .compose(funded -> api.send(operatorKey, ApiRequest.post(path + "/tokens", Map.of()), Grant.class))
                .onSuccess(grant -> tokens.add(grant.token()))
                .mapEmpty();
    }
}
