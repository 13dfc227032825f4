package alfonso.dice.rolls.domain;

import alfonso.gamelog.crypto.Hash;
import alfonso.gamelog.crypto.Seed;
import alfonso.gamelog.dice.Dice;
import alfonso.gamelog.event.DiceCommitted;
import alfonso.gamelog.event.DiceRequested;
import alfonso.gamelog.event.Event;
import alfonso.gamelog.event.GameCreated;
import alfonso.gamelog.event.GameEnded;
import alfonso.gamelog.event.SeedRevealed;
import alfonso.gamelog.signing.Signer;
import alfonso.games.Result;
import alfonso.messages.DiceEvent;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Follows a game's log, and commits, rolls and reveals when it calls for that. Each roll index gets one answer, and
 * the server seed leaves only after {@code game.ended}, after which nothing is rolled.
 */
public record Croupier(MasterSecrets masters, Signer signer) {

    public static final Set<String> FOLLOWS =
            Set.of(GameCreated.TYPE, DiceCommitted.TYPE, SeedRevealed.TYPE, DiceRequested.TYPE, GameEnded.TYPE);

    /** The cup after an event, and what the dice service says to it. */
    public record Reply(Cup cup, Optional<DiceEvent> answer) {}

    /** A refusal means that the log asks for something that must not be signed. */
    public Result<Reply, String> follow(@Nullable Cup cup, Event event) {
        if (cup == null) {
            return event.data() instanceof GameCreated terms
                    ? Result.ok(commit(terms, event))
                    : Result.refused("the game was never created");
        }
        if (event.seq() <= cup.seq() || cup.revealed()) {
            return Result.ok(new Reply(cup, Optional.empty()));
        }
        if (event.data() instanceof DiceCommitted logged) {
            // They differ only if this database was lost and the master secret has changed since. The log's holds.
            Cup next = new Cup(event.seq(), logged.commitment(), cup.seeds(), cup.missing(), cup.rolls(), false);
            return Result.ok(new Reply(next, Optional.empty()));
        }
        if (event.data() instanceof SeedRevealed revealed) {
            return mixIn(cup, revealed, event);
        }
        if (event.data() instanceof DiceRequested request) {
            return serverSeed(cup, event.game()).then(seed -> roll(cup, seed, request, event));
        }
        return event.data() instanceof GameEnded
                ? serverSeed(cup, event.game()).map(seed -> reveal(cup, seed, event))
                : Result.refused(event.type() + " has no place here");
    }

    private Reply commit(GameCreated terms, Event event) {
        Hash commitment = masters.forNewGame(event.game()).commitment();
        int missing = (int)
                terms.seats().stream().filter(seat -> seat.commitment() != null).count();
        List<Optional<Seed>> none = Collections.nCopies(terms.seats().size(), Optional.empty());
        return new Reply(
                new Cup(event.seq(), commitment, none, missing, 0, false),
                Optional.of(
                        new DiceEvent.Committed(event.game(), signer.commit(event.game(), commitment, event.hash()))));
    }

    private static Result<Reply, String> mixIn(Cup cup, SeedRevealed revealed, Event event) {
        if (cup.missing() == 0 || cup.seeds().get(revealed.seat()).isPresent()) {
            return Result.refused("no seed of seat " + revealed.seat() + " is missing");
        }
        List<Optional<Seed>> seeds = new ArrayList<>(cup.seeds());
        seeds.set(revealed.seat(), Optional.of(revealed.seed()));
        Cup next = new Cup(event.seq(), cup.commitment(), seeds, cup.missing() - 1, cup.rolls(), false);
        return Result.ok(new Reply(next, Optional.empty()));
    }

    private Result<Reply, String> roll(Cup cup, Seed serverSeed, DiceRequested request, Event event) {
        if (cup.missing() > 0) {
            return Result.refused("a roll is asked for while a player's seed is missing");
        }
        if (request.index() != cup.rolls()) {
            return Result.refused("roll %d is asked for, and the next is %d".formatted(request.index(), cup.rolls()));
        }
        UUID game = event.game();
        List<Integer> values = Dice.roll(serverSeed, game, Dice.mix(cup.seeds()), request.index(), request.sides());
        return Result.ok(new Reply(
                new Cup(event.seq(), cup.commitment(), cup.seeds(), 0, cup.rolls() + 1, false),
                Optional.of(new DiceEvent.Rolled(
                        game, signer.roll(game, request.index(), request.sides(), values, event.hash())))));
    }

    private Reply reveal(Cup cup, Seed serverSeed, Event event) {
        return new Reply(
                new Cup(event.seq(), cup.commitment(), List.of(), 0, cup.rolls(), true),
                Optional.of(
                        new DiceEvent.Revealed(event.game(), signer.reveal(event.game(), serverSeed, event.hash()))));
    }

    private Result<Seed, String> serverSeed(Cup cup, UUID game) {
        return masters.behind(game, cup.commitment())
                .map(Result::<Seed, String>ok)
                .orElseGet(() -> Result.refused("the secret that began the game is not in ALFONSO_MASTER_SECRETS"));
    }
}
