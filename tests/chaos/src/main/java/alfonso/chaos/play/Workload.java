package alfonso.chaos.play;

import alfonso.chaos.history.Recorder;
import alfonso.client.ApiRequest;
import alfonso.client.Bodies;
import alfonso.games.Rules;
import alfonso.games.catalogue.Catalogue;
import alfonso.local.process.Waiting;
import com.fasterxml.jackson.databind.JsonNode;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;

/** The players and cashiers, who keep a stack busy until they are told to finish. */
public final class Workload implements AutoCloseable {
    /** The time for a turn at their tables. It is short, so that time lost to a fault shows. */
    public static final Duration TURN = Duration.ofSeconds(15);

    /** What the stack must offer besides play money. */
    public static final String CURRENCIES = GamePlan.REAL_MONEY + ":2";

    /** With more, a player could run into the limits on streams and open seats. */
    public static final int MOST_PARTIES = 60;

    private static final int PLAYERS = 16;
    private static final int CASHIERS = 2;
    private static final int LOWEST_STAKE = 100;
    private static final Duration AFTER_A_MISHAP = Duration.ofSeconds(1);

    private final Gateways gateways;
    private final String operatorKey;
    private final Recorder recorder;
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final List<CompletableFuture<Void>> loops = new ArrayList<>();
    private final Set<UUID> inPlay = ConcurrentHashMap.newKeySet();
    private final AtomicInteger closedGames = new AtomicInteger();
    private final List<SimulatedPlayer> players;
    private final SimulatedPlayer pauper;
    private volatile boolean finishing;

    public Workload(Gateways gateways, String operatorKey, Recorder recorder) {
        this.gateways = gateways;
        this.operatorKey = operatorKey;
        this.recorder = recorder;
        players = IntStream.rangeClosed(1, PLAYERS)
                .parallel()
                .mapToObj(number -> register(gateways.newClient(), operatorKey, "player-" + number))
                .toList();
        pauper = register(gateways.newClient(), operatorKey, "pauper");
    }

    public void start(int parties, int entrants, Random random) {
        var cashier = new FundingTraffic(operatorKey, this);
        players.parallelStream().forEach(cashier::enrich);
        List<Rules> offered = gamesOnOffer();
        for (int number = 0; number < parties; number++) {
            repeat(new GameLoop(offered, LOWEST_STAKE + number, this, new Random(random.nextLong()))::playOnce);
        }
        if (entrants > 0) {
            List<SimulatedPlayer> field = IntStream.rangeClosed(1, entrants)
                    .parallel()
                    .mapToObj(number -> register(newClient(), operatorKey, "entrant-" + number))
                    .toList();
            field.parallelStream().forEach(cashier::enrich);
            repeat(new TournamentLoop(field, this, new Random(random.nextLong()))::holdOne);
        }
        for (int number = 0; number < CASHIERS; number++) {
            var own = new Random(random.nextLong());
            String name = "newcomer-" + number;
            repeat(() -> cashier.serveOnce(name, own));
        }
    }

    public int closedGames() {
        return closedGames.get();
    }

    public List<UUID> gamesInPlay() {
        return List.copyOf(inPlay);
    }

    /** Begins nothing new, and tells whether all that was begun ended in time. */
    public boolean finish(Duration timeout) {
        finishing = true;
        return Waiting.until(timeout, () -> loops.stream().allMatch(CompletableFuture::isDone));
    }

    @Override
    public void close() {
        finishing = true;
        threads.shutdownNow();
    }

    List<SimulatedPlayer> players() {
        return players;
    }

    /** Never has any real money. */
    SimulatedPlayer pauper() {
        return pauper;
    }

    String operatorKey() {
        return operatorKey;
    }

    FailoverClient newClient() {
        return gateways.newClient();
    }

    Executor threads() {
        return threads;
    }

    Recorder recorder() {
        return recorder;
    }

    void whilePlaying(UUID game, Runnable playing) {
        inPlay.add(game);
        try {
            playing.run();
            closedGames.incrementAndGet();
        } finally {
            inPlay.remove(game);
        }
    }

    /** A release that is yet to be upgraded knows fewer than this build. */
    private List<Rules> gamesOnOffer() {
        JsonNode listed =
                newClient().send(operatorKey, ApiRequest.get("/v1/rules")).as(JsonNode.class);
        return listed.findValuesAsText("id").stream()
                .map(id -> Catalogue.find(id).orElseThrow())
                .toList();
    }

    private static SimulatedPlayer register(FailoverClient api, String operatorKey, String id) {
        api.send(operatorKey, ApiRequest.put("/v1/players/" + id, Map.of("name", id)));
        return new SimulatedPlayer(
                id,
                api.send(operatorKey, ApiRequest.post("/v1/players/" + id + "/tokens", ""))
                        .as(Bodies.Token.class)
                        .token());
    }

    private void repeat(Runnable work) {
        loops.add(CompletableFuture.runAsync(
                () -> {
                    while (!finishing) {
                        attempt(work);
                    }
                },
                threads));
    }

    private void attempt(Runnable work) {
        try {
            work.run();
        } catch (RuntimeException failure) {
            if (!threads.isShutdown()) {
                recorder.mishap(String.valueOf(failure instanceof CompletionException ? failure.getCause() : failure));
                Waiting.pause(AFTER_A_MISHAP);
            }
        }
    }
}
