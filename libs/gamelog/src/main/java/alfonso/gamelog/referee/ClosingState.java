package alfonso.gamelog.referee;

import static alfonso.gamelog.referee.Refusal.Code.GAME_NOT_RUNNING;
import static alfonso.gamelog.referee.Refusal.Code.NOT_DUE;
import static alfonso.gamelog.referee.Refusal.Code.SEED_NOT_AWAITED;

import alfonso.gamelog.crypto.Hash;
import alfonso.gamelog.event.DiceRevealed;
import alfonso.gamelog.event.EventData;
import alfonso.gamelog.event.GameEnded;
import alfonso.gamelog.event.GameSettled;
import alfonso.gamelog.event.SeedRevealed;
import alfonso.gamelog.event.Settlement;
import alfonso.gamelog.event.Signed;
import alfonso.games.Result;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A game that has ended, and the closing events that are still to come.
 *
 * @param ending the hash of {@code game.ended}
 * @param unrevealed the commitments, until the seeds behind them are shown
 * @param unsettled what the ledger must pay, until it has
 */
record ClosingState(
        GameEnded result, Hash ending, Optional<SeedState.Committed> unrevealed, Optional<Settlement> unsettled) {

    static ClosingState of(GameEnded result, Hash ending, SeedState seeds) {
        Settlement owed = Settlement.of(seeds.terms().buyIn(), seeds.terms().rakeBps(), result.payouts());
        return new ClosingState(result, ending, seeds.server(), Optional.of(owed));
    }

    boolean closed() {
        return unrevealed.isEmpty() && unsettled.isEmpty();
    }

    List<String> awaited() {
        return Stream.of(unrevealed.map(commitment -> DiceRevealed.TYPE), unsettled.map(owed -> GameSettled.TYPE))
                .flatMap(Optional::stream)
                .toList();
    }

    Result<ClosingState, Refusal> take(EventData data) {
        if (data instanceof DiceRevealed revealed) {
            return reveal(revealed).then(next -> next.answering(revealed));
        }
        if (data instanceof GameSettled settled) {
            return settle(settled).then(next -> next.answering(settled));
        }
        Refusal.Code code = data instanceof Signed ? NOT_DUE : GAME_NOT_RUNNING;
        return (data instanceof SeedRevealed ? SEED_NOT_AWAITED : code).because("the game has ended");
    }

    private Result<ClosingState, Refusal> reveal(DiceRevealed revealed) {
        if (unrevealed.isEmpty()) {
            return NOT_DUE.because("no server seed is awaited");
        }
        if (!revealed.serverSeed().commitment().equals(unrevealed.get().commitment())) {
            return NOT_DUE.because("the SHA-256 of serverSeed is not the commitment in dice.committed");
        }
        Optional<String> problem = unrevealed.get().notary().flatMap(notary -> notary.problemWith(revealed));
        return problem.isPresent()
                ? NOT_DUE.because(problem.get())
                : Result.ok(new ClosingState(result, ending, Optional.empty(), unsettled));
    }

    private Result<ClosingState, Refusal> settle(GameSettled settled) {
        if (unsettled.isEmpty()) {
            return NOT_DUE.because("the game is already settled");
        }
        return new Settlement(settled.paid(), settled.rake()).equals(unsettled.get())
                ? Result.ok(new ClosingState(result, ending, unrevealed, Optional.empty()))
                : NOT_DUE.because("the settlement must be %s paid and a rake of %d"
                        .formatted(unsettled.get().paid(), unsettled.get().rake()));
    }

    private Result<ClosingState, Refusal> answering(Signed signed) {
        return signed.after().equals(ending) ? Result.ok(this) : NOT_DUE.because("after is not the hash of game.ended");
    }
}
