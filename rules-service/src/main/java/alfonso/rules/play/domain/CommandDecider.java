package alfonso.rules.play.domain;

import alfonso.gamelog.event.Actor;
import alfonso.gamelog.event.GameCreated;
import alfonso.gamelog.event.PlayerActed;
import alfonso.gamelog.event.SeatEntry;
import alfonso.gamelog.event.SeedRevealed;
import alfonso.gamelog.referee.Progress;
import alfonso.gamelog.referee.Referee;
import alfonso.gamelog.referee.Refusal;
import alfonso.games.Result;
import alfonso.messages.GameCommand;
import alfonso.messages.access.Viewer;
import alfonso.messages.access.VisibilityFacts;
import alfonso.messages.problems.Problem;
import alfonso.messages.problems.ProblemCode;
import java.time.Instant;
import java.util.Optional;
import java.util.Set;

/** Puts a caller's command to the referee. */
public final class CommandDecider {

    private CommandDecider() {}

    public static Result<Progress, Problem> decide(
            Referee referee, GameCommand command, Set<String> publicCurrencies, Instant now) {
        Optional<Problem> unseated = unseated(referee.created(), command, publicCurrencies);
        if (unseated.isPresent()) {
            return Result.refused(unseated.get());
        }
        if (command instanceof GameCommand.Act act) {
            int seat = referee.seatOf(act.player()).orElseThrow();
            return act.seq() == null || referee.standsAsAt(act.seq())
                    ? explained(referee.accept(new PlayerActed(seat, act.action(), Actor.PLAYER), now))
                    : Result.refused(stale(act.seq(), referee.seq()));
        }
        if (command instanceof GameCommand.RevealSeed reveal) {
            return explained(referee.accept(
                    new SeedRevealed(referee.seatOf(reveal.player()).orElseThrow(), reveal.seed()), now));
        }
        return explained(referee.cancel(now));
    }

    /** What {@link #decide} says of a closed game. Replaying one for that would hold up every running game. */
    public static Problem refuseClosed(
            GameCreated terms, long lastSeq, GameCommand command, Set<String> publicCurrencies) {
        return unseated(terms, command, publicCurrencies).orElseGet(() -> {
            if (command instanceof GameCommand.Act act && act.seq() != null && act.seq() != lastSeq) {
                return stale(act.seq(), lastSeq);
            }
            ProblemCode code = command instanceof GameCommand.RevealSeed
                    ? ProblemCode.SEED_NOT_AWAITED
                    : ProblemCode.GAME_NOT_RUNNING;
            return code.because("the game has ended");
        });
    }

    private static Optional<Problem> unseated(GameCreated terms, GameCommand command, Set<String> publicCurrencies) {
        String player = command.player();
        if (player == null || terms.seats().stream().map(SeatEntry::player).anyMatch(player::equals)) {
            return Optional.empty();
        }
        // Being registered shows no game.
        Viewer viewer = new Viewer(Viewer.Kind.STRANGER, player, publicCurrencies);
        return Optional.of(
                viewer.sees(VisibilityFacts.of(terms))
                        ? ProblemCode.FORBIDDEN.because(player + " has no seat in this game")
                        : Problem.notFound("game", command.game()));
    }

    private static Problem stale(long seen, long lastSeq) {
        return ProblemCode.STALE_SEQ.because("seq is %d, and the game is at %d".formatted(seen, lastSeq));
    }

    private static Result<Progress, Problem> explained(Result<Progress, Refusal> verdict) {
        return verdict.fold(
                Result::ok, refusal -> Result.refused(codeOf(refusal).because(refusal.detail())));
    }

    private static ProblemCode codeOf(Refusal refusal) {
        return switch (refusal.code()) {
            case GAME_NOT_RUNNING -> ProblemCode.GAME_NOT_RUNNING;
            case NOT_YOUR_TURN, NOT_DUE -> ProblemCode.NOT_YOUR_TURN;
            case SEED_NOT_AWAITED -> ProblemCode.SEED_NOT_AWAITED;
            case SEED_MISMATCH -> ProblemCode.SEED_MISMATCH;
            case ILLEGAL_ACTION -> ProblemCode.ILLEGAL_ACTION;
        };
    }
}
