package alfonso.chaos.play;

import static java.util.Objects.requireNonNull;

import alfonso.chaos.history.Recorder;
import alfonso.chaos.history.RunHistory;
import alfonso.client.Api;
import alfonso.client.ApiRequest;
import alfonso.client.ApiResponse;
import alfonso.client.Bodies;
import alfonso.client.ClientJson;
import alfonso.client.GameStream;
import alfonso.gamelog.crypto.Seed;
import alfonso.gamelog.referee.GameDocument;
import alfonso.gamelog.referee.Status;
import alfonso.games.Actions;
import alfonso.local.process.Waiting;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/**
 * One game, from its first event to its last. The players learn of their turns from the stream, and each call has a
 * thread of its own, since a player whose answer is late does not hold up the next one.
 */
final class GameDriver {
    private static final int MOST_THOUGHT_MILLIS = 200;
    private static final String[] REFUSALS = {
        "stale-seq", "not-your-turn", "illegal-action", "game-not-running", "seed-not-awaited"
    };

    private final GamePlan plan;
    private final FailoverClient api;
    private final String operatorKey;
    private final Executor threads;
    private final Recorder recorder;
    private final Random random;
    private final List<CompletableFuture<Void>> calls = new ArrayList<>();
    private final Set<Integer> revealed = new HashSet<>();
    private int played;
    private int events;
    private Recorder.@Nullable OpenWait waiting;

    record Timed(Instant at) {}

    GameDriver(GamePlan plan, FailoverClient api, Workload workload, Random random) {
        this.plan = plan;
        this.api = api;
        this.operatorKey = workload.operatorKey();
        this.threads = workload.threads();
        this.recorder = workload.recorder();
        this.random = random;
    }

    void play(UUID id) {
        Api host = api.atEveryGateway().as(plan.players().get(0).token());
        try (var stream = new GameStream(host, id, Gateways.SILENCE, line -> note(id, line))) {
            for (GameDocument game = next(stream, id); game.status() != Status.CLOSED; game = next(stream, id)) {
                revealSeeds(game);
                takeTurn(game);
            }
        }
        calls.forEach(CompletableFuture::join);
    }

    private GameDocument next(GameStream stream, UUID id) {
        Recorder.OpenWait wait = recorder.beginWait("game " + id + " after event " + events);
        waiting = wait;
        try {
            return stream.next();
        } finally {
            wait.end(0);
        }
    }

    private void note(UUID game, String line) {
        events++;
        recorder.streamed(game, line);
        requireNonNull(waiting).movedAt(ClientJson.read(line, Timed.class).at());
    }

    private void revealSeeds(GameDocument game) {
        for (int seat : game.awaitingSeeds()) {
            if (revealed.add(seat)) {
                SimulatedPlayer player = plan.at(game, seat).orElseThrow();
                Seed seed = requireNonNull(plan.seeds().get(player));
                send(game, player, RunHistory.Input.SEED, "seed", Map.of("seed", seed));
            }
        }
    }

    private void takeTurn(GameDocument game) {
        GameDocument.Turn turn = game.turn();
        if (turn == null || (game.autoRoll() && turn.actions().equals(List.of(Actions.ROLL)))) {
            return;
        }
        plan.at(game, turn.seat()).ifPresent(player -> {
            boolean enough = played++ >= plan.actions();
            String action = enough && plan.isChess()
                    ? Actions.RESIGN
                    : turn.actions().get(random.nextInt(turn.actions().size()));
            if (enough && plan.isLudus()) {
                voidGame(game);
            }
            // Without a seq, nothing but its key keeps a repeated action from being played twice.
            Map<String, Object> body =
                    random.nextBoolean() ? Map.of("action", action) : Map.of("action", action, "seq", game.seq());
            send(game, player, action, "actions", body);
            if (random.nextInt(8) == 0) {
                jumpTheQueue(game, player, turn.actions().get(0));
            }
        });
    }

    /** An action that is likely to be refused now, and to be legal a moment later, when it must stay refused. */
    private void jumpTheQueue(GameDocument game, SimulatedPlayer inTurn, String action) {
        plan.players().stream()
                .filter(other -> !other.equals(inTurn)
                        && game.seats().stream().anyMatch(seat -> seat.player().equals(other.id())))
                .findFirst()
                .ifPresent(other -> send(game, other, action, "actions", Map.of("action", action)));
    }

    /** It races the throw of the player in turn. */
    private void voidGame(GameDocument game) {
        ApiRequest call = ApiRequest.post("/v1/games/" + game.id() + "/void", Map.of("note", "enough"));
        calls.add(CompletableFuture.runAsync(() -> api.send(operatorKey, call, "game-not-running"), threads));
    }

    private void send(
            GameDocument game, SimulatedPlayer player, String action, String route, Map<String, Object> body) {
        Duration thought = Duration.ofMillis(random.nextInt(MOST_THOUGHT_MILLIS));
        ApiRequest call = ApiRequest.post("/v1/games/" + game.id() + "/" + route, body);
        calls.add(CompletableFuture.runAsync(
                () -> {
                    Waiting.pause(thought);
                    ApiResponse answer = api.send(player.token(), call, REFUSALS);
                    String event = answer.succeeded()
                            ? answer.as(Bodies.Played.class).events().get(0).toJson()
                            : null;
                    recorder.add(new RunHistory.Input(game.id(), player.id(), action, event));
                },
                threads));
    }
}
