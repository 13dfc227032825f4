package alfonso.dice.rolls.domain;

import alfonso.gamelog.crypto.Hash;
import alfonso.gamelog.crypto.Seed;
import alfonso.gamelog.dice.Dice;
import alfonso.gamelog.event.DiceCommitted;
import alfonso.gamelog.event.DiceRequested;
import alfonso.gamelog.event.DiceRevealed;
import alfonso.gamelog.event.DiceRolled;
import alfonso.gamelog.event.Event;
import alfonso.gamelog.event.GameCreated;
import alfonso.gamelog.event.GameEnded;
import alfonso.gamelog.event.SeedRevealed;
import alfonso.gamelog.notary.NotaryAnswer;
import alfonso.gamelog.notary.NotaryQuestion;
import alfonso.gamelog.signing.Signer;
import alfonso.games.Result;
import alfonso.messages.DiceEvent;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Follows a game's log, and commits, rolls and reveals when it calls for that. Each roll index gets one answer, and
 * the server seed leaves only after {@code game.ended}, after which nothing is rolled.
 *
 * @param hasNotary whether new games get one. A game keeps what it began with
 */
public record DiceDecider(MasterSecrets masters, Signer signer, boolean hasNotary) {

    public static final Set<String> FOLLOWS =
            Set.of(GameCreated.TYPE, DiceCommitted.TYPE, SeedRevealed.TYPE, DiceRequested.TYPE, GameEnded.TYPE);

    public static final Set<String> ANSWERS = Set.of(DiceCommitted.TYPE, DiceRolled.TYPE, DiceRevealed.TYPE);

    /** The state after an event, and what the dice service says to it. */
    public record Reply(DiceState state, Optional<DraftAnswer> answer) {}

    /** A refusal means that the log asks for something that must not be signed. */
    public Result<Reply, String> follow(@Nullable DiceState state, Event event) {
        if (state == null) {
            return event.data() instanceof GameCreated terms
                    ? Result.ok(commit(terms, event))
                    : Result.refused("the game was never created");
        }
        if (event.data() instanceof SeedRevealed revealed && !state.revealed()) {
            return Result.ok(new Reply(mixIn(state, revealed, event), Optional.empty()));
        }
        if (event.seq() <= state.seq() || state.revealed()) {
            return Result.ok(new Reply(state, Optional.empty()));
        }
        if (event.data() instanceof DiceCommitted logged) {
            // They differ only if this database was lost, and the master secret or the notary has changed since. The
            // log's holds.
            return Result.ok(new Reply(state.committedAs(logged, event), Optional.empty()));
        }

        if (event.data() instanceof DiceRequested request) {
            return serverSeed(state, event.game()).then(seed -> roll(state, seed, request, event));
        }
        return event.data() instanceof GameEnded
                ? serverSeed(state, event.game()).map(seed -> reveal(state, seed, event))
                : Result.refused(event.type() + " has no place here");
    }

    /**
     * The answer to an event that has had one, which was lost. It is the same answer: no roll is signed for another event
     * than the first time. A seed that is out is revealed to any ending.
     */
    public Optional<DraftAnswer> repeat(DiceState state, Event event) {
        UUID game = event.game();
        Optional<Seed> serverSeed = masters.behind(game, state.commitment());
        if (state.revealed()) {
            return serverSeed
                    .filter(seed -> event.data() instanceof GameEnded)
                    .flatMap(seed -> reveal(state, seed, event).answer());
        }
        if (!state.hasJustAnswered(event)) {
            return Optional.empty();
        }
        if (event.data() instanceof DiceRequested request && request.index() == state.rolls() - 1) {
            return serverSeed.map(seed -> rolled(state, seed, request, event));
        }
        return event.data() instanceof GameCreated ? Optional.of(committed(state, event)) : Optional.empty();
    }

    private Reply commit(GameCreated terms, Event event) {
        Hash commitment = masters.forNewGame(event.game()).commitment();
        int missing = (int)
                terms.seats().stream().filter(seat -> seat.commitment() != null).count();
        List<Optional<Seed>> none = Collections.nCopies(terms.seats().size(), Optional.empty());
        var state = new DiceState(event.seq(), commitment, hasNotary, none, missing, 0, false, false, event.hash());
        return new Reply(state, Optional.of(committed(state, event)));
    }

    private DraftAnswer committed(DiceState state, Event event) {
        UUID game = event.game();
        return new DraftAnswer(
                event,
                question(state, NotaryQuestion.Type.COMMIT, null, event),
                notary -> new DiceEvent.Committed(
                        game,
                        signer.commit(
                                game,
                                state.commitment(),
                                notary.map(NotaryAnswer::committed).orElse(null),
                                event.hash())));
    }

    /** In any order, so that a seed which was missed can still come with a reminder. A seat's first one holds. */
    private static DiceState mixIn(DiceState state, SeedRevealed revealed, Event event) {
        return state.missing() == 0 || state.seeds().get(revealed.seat()).isPresent()
                ? state
                : state.with(revealed, event);
    }

    private Result<Reply, String> roll(DiceState state, Seed serverSeed, DiceRequested request, Event event) {
        if (state.missing() > 0) {
            return Result.refused("a roll is asked for while a player's seed is missing");
        }
        if (request.index() != state.rolls()) {
            return Result.refused("roll %d is asked for, and the next is %d".formatted(request.index(), state.rolls()));
        }
        return Result.ok(new Reply(
                state.answering(event, state.rolls() + 1, false),
                Optional.of(rolled(state, serverSeed, request, event))));
    }

    private DraftAnswer rolled(DiceState state, Seed serverSeed, DiceRequested request, Event event) {
        UUID game = event.game();
        return new DraftAnswer(event, question(state, NotaryQuestion.Type.SHARE, request.index(), event), notary -> {
            Hash share = notary.map(NotaryAnswer::share).orElse(null);
            List<Integer> values =
                    Dice.roll(serverSeed, game, Dice.mix(state.seeds()), share, request.index(), request.sides());
            return new DiceEvent.Rolled(
                    game, signer.roll(game, request.index(), request.sides(), values, share, event.hash()));
        });
    }

    private Reply reveal(DiceState state, Seed serverSeed, Event event) {
        UUID game = event.game();
        // A log that ends at once has no commitment to open.
        if (state.notarised() && event.seq() == 2) {
            return new Reply(state.answering(event, 0, true), Optional.empty());
        }
        return new Reply(
                state.answering(event, state.rolls(), true),
                Optional.of(new DraftAnswer(
                        event,
                        question(state, NotaryQuestion.Type.REVEAL, null, event),
                        notary -> new DiceEvent.Revealed(
                                game,
                                signer.reveal(
                                        game,
                                        serverSeed,
                                        notary.map(NotaryAnswer::revealed).orElse(null),
                                        event.hash())))));
    }

    private static @Nullable NotaryQuestion question(
            DiceState state, NotaryQuestion.Type type, @Nullable Long index, Event event) {
        return state.notarised() ? new NotaryQuestion(type, event.game(), index, event.hash()) : null;
    }

    private Result<Seed, String> serverSeed(DiceState state, UUID game) {
        return masters.behind(game, state.commitment())
                .map(Result::<Seed, String>ok)
                .orElseGet(() -> Result.refused("the secret that began the game is not in ALFONSO_MASTER_SECRETS"));
    }
}
