package alfonso.chaos.play;

import alfonso.client.Answer;
import alfonso.client.Call;
import alfonso.games.Rules;
import alfonso.games.catalogue.Catalogue;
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

/** Plays one game after another, each with a few of the crowd, for a stake that is this party's alone. */
final class Party {
    private static final Duration LOBBY_IS_SLOW = Duration.ofSeconds(4);

    /** A game for seven takes many actions, so those come seldom. */
    private static final List<Rules> GAMES = Catalogue.all().stream()
            .flatMap(rules -> Collections.nCopies(rules.seats().min() > 2 ? 1 : 8, rules).stream())
            .toList();

    private final long stake;
    private final Crowd crowd;
    private final Random random;
    private final Set<UUID> played = new HashSet<>();

    record Listed(UUID id, long stake) {}

    Party(long stake, Crowd crowd, Random random) {
        this.stake = stake;
        this.crowd = crowd;
        this.random = random;
    }

    void playOnce() {
        Rules rules = GAMES.get(random.nextInt(GAMES.size()));
        Plan plan = Plan.draw(rules, stake, crowd.players(), random);
        Line line = crowd.newLine();
        var errand = CompletableFuture.supplyAsync(
                chooseErrand(plan, new Errands(crowd.newLine(), crowd.threads())), crowd.threads());
        Optional<UUID> game = awaitGame(errand, plan.players().get(0), line);
        game.ifPresent(id -> {
            played.add(id);
            crowd.whilePlaying(id, () -> new Sitting(plan, line, crowd, random).play(id));
        });
        if (!errand.join().equals(game)) {
            throw new IllegalStateException("the lobby named the game " + errand.join() + ", but " + game + " began");
        }
    }

    private Supplier<Optional<UUID>> chooseErrand(Plan plan, Errands errands) {
        int lot = random.nextInt(10);
        boolean autoRoll = random.nextInt(8) == 0 && !plan.isLudus();
        if (lot == 0) {
            return () -> errands.abandonTable(plan, crowd.pauper());
        }
        if (lot <= 3 && plan.bots() == 0) {
            return lot == 1 ? () -> errands.queueAndCancel(plan) : () -> errands.queue(plan);
        }
        return () -> errands.fillTable(plan, autoRoll);
    }

    /** A game needs no lobby once it has begun, so a player who hears nothing from the lobby looks for the game. */
    private Optional<UUID> awaitGame(CompletableFuture<Optional<UUID>> errand, Player player, Line line) {
        while (!Waiting.until(LOBBY_IS_SLOW, errand::isDone)) {
            Optional<UUID> begun = line.tryOnce(player.token(), Call.get("/v1/games?limit=20&player=" + player.id()))
                    .filter(Answer::succeeded)
                    .flatMap(list -> list.asPageOf(Listed.class).items().stream()
                            .filter(game -> game.stake() == stake && !played.contains(game.id()))
                            .map(Listed::id)
                            .findFirst());
            if (begun.isPresent()) {
                return begun;
            }
        }
        return errand.join();
    }
}
