package alfonso.chaos.play;

import static alfonso.client.Summaries.gamesOf;
import static java.util.Objects.requireNonNull;

import alfonso.client.ApiRequest;
import alfonso.client.Bodies;
import alfonso.gamelog.crypto.Seed;
import alfonso.local.process.Waiting;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Holds one tournament after another: a Swiss, a knockout, and one that is cancelled after its first round. */
final class TournamentLoop {

    private static final Duration LOOK_EVERY = Duration.ofMillis(500);
    private static final long FEE = 97;

    record Listed(UUID id, @Nullable UUID tournament) {}

    private final List<SimulatedPlayer> entrants;
    private final Workload workload;
    private final Random random;
    private int held;

    TournamentLoop(List<SimulatedPlayer> entrants, Workload workload, Random random) {
        this.entrants = entrants;
        this.workload = workload;
        this.random = random;
    }

    void holdOne() {
        int turn = held++ % 3;
        FailoverClient api = workload.newClient();
        Map<String, Object> terms = Map.of(
                "name",
                "Chaos " + held,
                "format",
                turn == 0 ? "swiss" : "knockout",
                "rules",
                "azar",
                "currency",
                GamePlan.REAL_MONEY,
                "fee",
                FEE,
                "size",
                entrants.size(),
                "prizes",
                List.of(7000, 3000),
                "turnSeconds",
                Workload.TURN.toSeconds());
        UUID id = api.send(workload.operatorKey(), ApiRequest.post("/v1/tournaments", terms))
                .as(Bodies.Tournament.class)
                .id();
        var following = CompletableFuture.supplyAsync(
                () -> enterAndFollow("/v1/tournaments/" + id, turn == 2, api), workload.threads());
        playGames(id, following);
        Bodies.Tournament end = following.join();
        if (pairingsOf(end).anyMatch(pairing -> "forfeit".equals(pairing.decidedBy()))) {
            throw new IllegalStateException("an entrant who kept trying has forfeited in tournament " + id);
        }
        if (turn != 2 && !end.status().equals("finished")) {
            throw new IllegalStateException("tournament " + id + " was cancelled unasked");
        }
        workload.recorder()
                .report("A tournament of %d is %s after %d games"
                        .formatted(entrants.size(), end.status(), gamesOf(end).size()));
    }

    private Bodies.Tournament enterAndFollow(String path, boolean cancel, FailoverClient api) {
        Seed seed = Seed.random();
        SimulatedPlayer first = entrants.get(0);
        for (SimulatedPlayer entrant : entrants) {
            api.send(
                    entrant.token(),
                    ApiRequest.post(
                            path + "/entries",
                            entrant.equals(first) ? Map.of("drawCommitment", seed.commitment()) : Map.of()));
        }
        while (true) {
            Bodies.Tournament now =
                    api.send(workload.operatorKey(), ApiRequest.get(path)).as(Bodies.Tournament.class);
            if (!now.status().equals("running")) {
                return now;
            }
            if (requireNonNull(now.draw()).deadline() != null) {
                api.send(first.token(), ApiRequest.post(path + "/seeds", Map.of("seed", seed)), "seed-not-awaited");
            } else if (cancel && requireNonNull(now.rounds()).size() > 1) {
                api.send(workload.operatorKey(), ApiRequest.delete(path), "tournament-not-open");
            }
            Waiting.pause(LOOK_EVERY);
        }
    }

    /** A game needs no lobby once it has begun, so the entrants find theirs in the list of games. */
    private void playGames(UUID tournament, CompletableFuture<Bodies.Tournament> following) {
        var plan = new GamePlan(Map.of(), entrants, 0, Map.of(), 0);
        FailoverClient api = workload.newClient();
        Map<UUID, CompletableFuture<Void>> games = new HashMap<>();
        while (!following.isDone()
                || games.size()
                        < pairingsOf(following.join())
                                .filter(pairing -> pairing.players().size() == 2)
                                .count()) {
            for (Listed game : api.send(
                            workload.operatorKey(), ApiRequest.get("/v1/games?rules=azar&status=running&limit=200"))
                    .asPageOf(Listed.class)
                    .items()) {
                if (tournament.equals(game.tournament())) {
                    games.computeIfAbsent(game.id(), id -> {
                        var driver =
                                new GameDriver(plan, workload.newClient(), workload, new Random(random.nextLong()));
                        return CompletableFuture.runAsync(
                                () -> workload.whilePlaying(id, () -> driver.play(id)), workload.threads());
                    });
                }
            }
            Waiting.pause(LOOK_EVERY);
        }
        games.values().forEach(CompletableFuture::join);
    }

    private static Stream<Bodies.Pairing> pairingsOf(Bodies.Tournament tournament) {
        return requireNonNull(tournament.rounds()).stream().flatMap(round -> round.pairings().stream());
    }
}
