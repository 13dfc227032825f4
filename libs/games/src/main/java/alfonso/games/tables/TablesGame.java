package alfonso.games.tables;

import alfonso.games.Actions;
import alfonso.games.Awaiting;
import alfonso.games.GameState;
import alfonso.games.Illegal;
import alfonso.games.Payment;
import alfonso.games.Result;
import alfonso.games.Role;
import alfonso.games.Step;
import alfonso.games.View;
import alfonso.games.common.Stakes;
import alfonso.games.common.Throws;
import alfonso.games.common.Turns;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Astronomical Tables from the first turn on. {@code dice} are those left to play, and {@code moves} what they allow. */
record TablesGame(int rounds, Field field, Turns turns, List<Integer> dice, List<RingMove> moves, Awaiting awaiting)
        implements GameState {

    private static final Awaiting.Roll THREE_DICE =
            new Awaiting.Roll(Collections.nCopies(3, AstronomicalTables.DIE_SIDES));
    private static final Pattern MOVE = Pattern.compile("(0|[1-9][0-9]?)\\+([0-9])");

    /** The start of a turn, unless the rounds are used up. */
    static TablesGame turn(int rounds, Field field, Turns turns) {
        Awaiting awaiting = turns.round() > rounds ? Stakes.roundLimit(field.stakes()) : Throws.by(turns.seat());
        return new TablesGame(rounds, field, turns, List.of(), List.of(), awaiting);
    }

    /** The dice without one that shows {@code die}. */
    static List<Integer> without(List<Integer> dice, int die) {
        List<Integer> left = new ArrayList<>(dice);
        left.remove(Integer.valueOf(die));
        return List.copyOf(left);
    }

    @Override
    public Result<Step, Illegal> act(int seat, String action) {
        if (moves.isEmpty()) {
            return Throws.act(awaiting, seat, action, () -> withoutDice(field, THREE_DICE));
        }
        if (seat != turns.seat()) {
            return Result.refused(Illegal.turnOf(turns.seat()));
        }
        return read(action).map(this::play);
    }

    @Override
    public Step roll(List<Integer> values) {
        return Step.to(withDice(field, List.copyOf(values)));
    }

    @Override
    public List<Integer> stakes() {
        return field.stakes();
    }

    @Override
    public View view() {
        return TablesView.of(field, Math.min(turns.round(), rounds), rounds, dice);
    }

    @Override
    public String clockAction() {
        return moves.isEmpty() ? Actions.ROLL : moves.get(0).name();
    }

    @Override
    public String botAction(long seed) {
        return moves.isEmpty()
                ? Actions.ROLL
                : new TablesBot(turns.seat()).choose(field.ring(), dice, seed).name();
    }

    @Override
    public Role role(int seat) {
        return turns.role(seat);
    }

    private Result<RingMove, Illegal> read(String action) {
        Matcher matcher = MOVE.matcher(action);
        if (!matcher.matches()) {
            return refusal("a move is due: a point and a die, such as \"%s\""
                    .formatted(moves.get(0).name()));
        }
        int from = Integer.parseInt(matcher.group(1));
        int die = Integer.parseInt(matcher.group(2));
        if (from >= Ring.POINTS) {
            return refusal("the points run from 0 to " + (Ring.POINTS - 1));
        }
        if (field.ring().ownerOf(from) != turns.seat()) {
            return refusal("you have no piece on point " + from);
        }
        if (!dice.contains(die)) {
            return refusal("%d is not among the dice left, %s".formatted(die, dice));
        }
        RingMove move = new RingMove(from, die, field.ring().landing(turns.seat(), from, die));
        return moves.contains(move)
                ? Result.ok(move)
                : refusal("point %d is held by two or more pieces of another seat".formatted(move.to()));
    }

    private static Result<RingMove, Illegal> refusal(String why) {
        return Result.refused(Illegal.because(why));
    }

    private Step play(RingMove move) {
        Field after = field.after(move);
        List<Payment> payments = field.paymentFor(move).stream().toList();
        if (!payments.isEmpty() && after.playing().size() == 1) {
            return new Step(withoutDice(after, new Awaiting.Nothing("last-standing", after.playing())), payments);
        }
        return new Step(withDice(after, without(dice, move.die())), payments);
    }

    /** The turn goes on while any of the dice can be played. */
    private TablesGame withDice(Field now, List<Integer> left) {
        List<RingMove> allowed = now.ring().moves(turns.seat(), left);
        if (allowed.isEmpty()) {
            return turn(rounds, now, turns.next(now::isPlaying));
        }
        Awaiting choice = new Awaiting.Action(
                turns.seat(), allowed.stream().map(RingMove::name).toList());
        return new TablesGame(rounds, now, turns, left, allowed, choice);
    }

    private TablesGame withoutDice(Field now, Awaiting next) {
        return new TablesGame(rounds, now, turns, List.of(), List.of(), next);
    }
}
