package alfonso.gamelog.referee;

import static alfonso.gamelog.referee.Refusal.Code.ILLEGAL_ACTION;
import static alfonso.gamelog.referee.Refusal.Code.NOT_DUE;
import static alfonso.gamelog.referee.Refusal.Code.NOT_YOUR_TURN;

import alfonso.gamelog.crypto.Hash;
import alfonso.gamelog.event.Actor;
import alfonso.gamelog.event.DiceRequested;
import alfonso.gamelog.event.DiceRolled;
import alfonso.gamelog.event.Event;
import alfonso.gamelog.event.EventData;
import alfonso.gamelog.event.GameCreated;
import alfonso.gamelog.event.GameEnded;
import alfonso.gamelog.event.PlayerActed;
import alfonso.gamelog.event.StakesPaid;
import alfonso.gamelog.json.LogTime;
import alfonso.games.Actions;
import alfonso.games.Awaiting;
import alfonso.games.GameState;
import alfonso.games.Illegal;
import alfonso.games.Payment;
import alfonso.games.Result;
import alfonso.games.Step;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The game by its rules, and what they still owe the log.
 *
 * @param awaiting the state's own, kept because listing legal moves is the dear part of a turn
 * @param unlogged payments that the state has made and the log does not show yet
 * @param rolls how many rolls have been answered
 * @param request the hash of the {@code dice.requested} that has no answer yet
 */
record PlayState(
        GameCreated terms,
        GameState state,
        Awaiting awaiting,
        List<Payment> unlogged,
        long rolls,
        Optional<Hash> request) {

    static PlayState start(GameCreated terms, GameState state) {
        return new PlayState(terms, state, state.awaiting(), List.of(), 0, Optional.empty());
    }

    /** The event that must come next with no input from anyone. */
    Optional<EventData> due() {
        if (!unlogged.isEmpty()) {
            return Optional.of(new StakesPaid(unlogged));
        }
        if (awaiting instanceof Awaiting.Roll roll && request.isEmpty()) {
            return Optional.of(new DiceRequested(rolls, roll.sides()));
        }
        if (awaiting instanceof Awaiting.Nothing end) {
            List<Long> payouts = state.stakes().stream()
                    .map(stakes -> stakes * terms.stake())
                    .toList();
            return Optional.of(new GameEnded(end.reason(), end.winners(), payouts));
        }
        return Optional.empty();
    }

    /** Notes that the event that was {@link #due} is in the log. */
    PlayState logged(Event event) {
        Optional<Hash> asked = event.data() instanceof DiceRequested ? Optional.of(event.hash()) : request;
        return new PlayState(terms, state, awaiting, List.of(), rolls, asked);
    }

    Optional<Awaiting.Action> turn() {
        return unlogged.isEmpty() && awaiting instanceof Awaiting.Action turn ? Optional.of(turn) : Optional.empty();
    }

    /** Each seat's stakes by the payments in the log. */
    List<Integer> loggedStakes() {
        List<Integer> stakes = new ArrayList<>(state.stakes());
        for (Payment payment : unlogged) {
            stakes.set(payment.from(), stakes.get(payment.from()) + payment.stakes());
            stakes.set(payment.to(), stakes.get(payment.to()) - payment.stakes());
        }
        return stakes;
    }

    Result<PlayState, Refusal> roll(DiceRolled rolled) {
        if (request.isEmpty() || !(awaiting instanceof Awaiting.Roll roll)) {
            return NOT_DUE.because("no roll is awaited");
        }
        if (rolled.index() != rolls || !rolled.sides().equals(roll.sides())) {
            return NOT_DUE.because("the roll awaited has index %d and sides %s".formatted(rolls, roll.sides()));
        }
        if (!rolled.after().equals(request.get())) {
            return NOT_DUE.because("after is not the hash of dice.requested");
        }
        if (!rolled.showsFaces()) {
            return NOT_DUE.because("values must hold one face of each of the dice " + roll.sides());
        }
        return Result.ok(after(state.roll(rolled.values()), rolls + 1));
    }

    Result<PlayState, Refusal> act(PlayerActed acted, Instant at, TurnClock clock) {
        if (!(awaiting instanceof Awaiting.Action turn)) {
            return NOT_YOUR_TURN.because("a roll is awaited");
        }
        int seat = acted.seat();
        if (seat < 0 || seat >= terms.seats().size() || (acted.by() == Actor.CLOCK && seat != turn.seat())) {
            return NOT_YOUR_TURN.because(Illegal.turnOf(turn.seat()).why());
        }
        if (acted.by() == Actor.CLOCK && at.isBefore(clock.deadline(seat))) {
            return NOT_DUE.because("seat %d has until %s".formatted(seat, LogTime.format(clock.deadline(seat))));
        }
        if (!mayPlay(acted)) {
            return ILLEGAL_ACTION.because(
                    "%s may not play \"%s\" for seat %d".formatted(acted.by(), acted.action(), seat));
        }
        Result<Step, Illegal> played =
                acted.by() == Actor.CLOCK ? state.timeOut(seat) : state.act(seat, acted.action());
        return played.fold(
                step -> Result.ok(after(step, rolls)),
                illegal -> (illegal.outOfTurn() ? NOT_YOUR_TURN : ILLEGAL_ACTION).because(illegal.why()));
    }

    private boolean mayPlay(PlayerActed acted) {
        return switch (acted.by()) {
            case PLAYER -> !terms.seats().get(acted.seat()).isBot();
            case BOT -> terms.seats().get(acted.seat()).isBot();
            case AUTO -> terms.autoRoll() && acted.action().equals(Actions.ROLL);
            case CLOCK -> acted.action().equals(state.clockAction());
        };
    }

    private PlayState after(Step step, long answered) {
        return new PlayState(terms, step.state(), step.state().awaiting(), step.payments(), answered, Optional.empty());
    }
}
