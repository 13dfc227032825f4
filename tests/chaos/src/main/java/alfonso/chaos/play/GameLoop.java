package alfonso.chaos.play;

import alfonso.client.ApiRequest;
import alfonso.client.ApiResponse;
import alfonso.games.Rules;
import alfonso.local.process.Waiting;
import java.time.Duration;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

/** Plays one game after another, each with a few of the players, for a stake that no other loop uses. */
final class GameLoop {
    private static final Duration LOBBY_IS_SLOW = Duration.ofSeconds(4);

    private final List<Rules> games;
    private final long stake;
    private final Workload workload;
    private final Random random;
    private final Set<UUID> played = new HashSet<>();

    record Listed(UUID id, long stake) {}

    GameLoop(List<Rules> offered, long stake, Workload workload, Random random) {
        // A game for seven takes many actions, so those come seldom.
        games = offered.stream()
                .flatMap(rules -> Collections.nCopies(rules.seats().min() > 2 ? 1 : 8, rules).stream())
                .toList();
        this.stake = stake;
        this.workload = workload;
        this.random = random;
    }

    void playOnce() {
        Rules rules = games.get(random.nextInt(games.size()));
        GamePlan plan = GamePlan.draw(rules, stake, workload.players(), random);
        FailoverClient api = workload.newClient();
        var action = CompletableFuture.supplyAsync(
                chooseAction(plan, new LobbyActions(workload.newClient(), workload.threads())), workload.threads());
        Optional<UUID> game = awaitGame(action, plan.players().get(0), api);
        game.ifPresent(id -> {
            played.add(id);
            workload.whilePlaying(id, () -> new GameDriver(plan, api, workload, random).play(id));
        });
        if (!action.join().equals(game)) {
            throw new IllegalStateException("the lobby named the game " + action.join() + ", but " + game + " began");
        }
    }

    private Supplier<Optional<UUID>> chooseAction(GamePlan plan, LobbyActions actions) {
        int lot = random.nextInt(10);
        boolean autoRoll = random.nextInt(8) == 0 && !plan.isLudus();
        if (lot == 0) {
            return () -> actions.abandonTable(plan, workload.pauper());
        }
        if (lot <= 3 && plan.bots() == 0) {
            return lot == 1 ? () -> actions.queueAndCancel(plan) : () -> actions.queue(plan);
        }
        return () -> actions.fillTable(plan, autoRoll);
    }

    /** A game needs no lobby once it has begun, so a player who hears nothing from the lobby looks for the game. */
    private Optional<UUID> awaitGame(
            CompletableFuture<Optional<UUID>> action, SimulatedPlayer player, FailoverClient api) {
        while (!Waiting.until(LOBBY_IS_SLOW, action::isDone)) {
            Optional<UUID> begun = api.tryOnce(
                            player.token(), ApiRequest.get("/v1/games?limit=20&player=" + player.id()))
                    .filter(ApiResponse::succeeded)
                    .flatMap(list -> list.asPageOf(Listed.class).items().stream()
                            .filter(game -> game.stake() == stake && !played.contains(game.id()))
                            .map(Listed::id)
                            .findFirst());
            if (begun.isPresent()) {
                return begun;
            }
        }
        return action.join();
    }
}
