package alfonso.games.chess;

import alfonso.games.Actions;
import alfonso.games.Awaiting;
import alfonso.games.GameState;
import alfonso.games.Illegal;
import alfonso.games.Result;
import alfonso.games.Role;
import alfonso.games.Step;
import alfonso.games.View;
import alfonso.games.common.Battle;
import alfonso.games.common.Stakes;
import alfonso.games.common.Throws;
import java.util.List;
import java.util.OptionalInt;

/** A chess game between two seats: whose turn it is, the die, resignation and offers of a draw. */
public final class ChessGame implements GameState {

    private static final int NOT_ROLLED = 0;
    private static final List<Integer> BOTH_SEATS = List.of(0, 1);

    private final Match match;
    private final Situation situation;
    private final Awaiting awaiting;
    private final int rolledFace;
    private final OptionalInt offer;

    private ChessGame(Match match, Situation situation, Awaiting awaiting, int rolledFace, OptionalInt offer) {
        this.match = match;
        this.situation = situation;
        this.awaiting = awaiting;
        this.rolledFace = rolledFace;
        this.offer = awaiting instanceof Awaiting.Nothing ? OptionalInt.empty() : offer;
    }

    /** The battle for White, with the die that has a face for each kind of piece. */
    public static GameState start(Geometry geometry, boolean withDie, int rulesVersion) {
        Situation first = Situation.of(Position.start(geometry));
        return Battle.of(
                geometry.variant.kinds().size(),
                Stakes.each(Match.SEATS, 1),
                ChessView.of(first, null, null),
                white -> turn(new Match(white, withDie, rulesVersion), first, OptionalInt.empty()));
    }

    static ChessGame turn(Match match, Situation situation, OptionalInt offer) {
        int seat = match.seatOf(situation.position().toMove);
        String ending = situation.ending();
        Awaiting awaiting;
        if (ending != null) {
            boolean mate = ending.equals(Situation.CHECKMATE);
            awaiting = new Awaiting.Nothing(ending, mate ? List.of(Match.opponentOf(seat)) : BOTH_SEATS);
        } else {
            awaiting = match.withDie() ? Throws.by(seat) : new Awaiting.Action(seat, situation.legal());
        }
        return new ChessGame(match, situation, awaiting, NOT_ROLLED, offer);
    }

    @Override
    public Awaiting awaiting() {
        return awaiting;
    }

    @Override
    public Result<Step, Illegal> act(int seat, String action) {
        if (!(awaiting instanceof Awaiting.Action turn)) {
            return Result.refused(Illegal.noActionDue());
        }
        if (action.equals(Actions.RESIGN)) {
            return Result.ok(ending("resignation", List.of(Match.opponentOf(seat))));
        }
        if (action.equals(Actions.DRAW)) {
            return offerOrAcceptDraw(seat);
        }
        if (seat != turn.seat()) {
            return Result.refused(Illegal.turnOf(turn.seat()));
        }
        // Playing on declines the opponent's offer, but leaves one's own standing.
        OptionalInt standing = offer.equals(OptionalInt.of(seat)) ? offer : OptionalInt.empty();
        if (isThrowDue()) {
            return Throws.act(turn, seat, action, () -> new ChessGame(match, situation, die(), NOT_ROLLED, standing));
        }
        return Arbiter.judge(situation, offered(), action)
                .map(move -> Step.to(turn(match, situation.after(move), standing)));
    }

    @Override
    public Step roll(List<Integer> values) {
        int face = values.get(0);
        Choices moves = situation.legalFor(face);
        if (moves.isEmpty()) {
            return Step.to(this);
        }
        Awaiting turn = new Awaiting.Action(match.seatOf(situation.position().toMove), moves);
        return Step.to(new ChessGame(match, situation, turn, face, offer));
    }

    @Override
    public List<Integer> stakes() {
        return Stakes.ofPot(Match.SEATS, awaiting);
    }

    @Override
    public View view() {
        Kind rolled =
                rolledFace == NOT_ROLLED ? null : situation.position().geometry.kindOnFace(rolledFace);
        return ChessView.of(situation, match.whiteSeat(), rolled);
    }

    @Override
    public String clockAction() {
        return Actions.RESIGN;
    }

    @Override
    public Result<Step, Illegal> timeOut(int seat) {
        int other = Match.opponentOf(seat);
        boolean wins = match.loneKingWinsOnTime() || !situation.position().hasOnlyKing(match.sideOf(other));
        return Result.ok(ending("timeout", wins ? List.of(other) : BOTH_SEATS));
    }

    @Override
    public String botAction(long seed) {
        return isThrowDue() ? Actions.ROLL : ChessBot.choose(situation, offered(), seed);
    }

    @Override
    public OptionalInt drawOffer() {
        return offer;
    }

    @Override
    public Role role(int seat) {
        Side side = match.sideOf(seat);
        return new Role(side.index, side.title);
    }

    private boolean isThrowDue() {
        return match.withDie() && rolledFace == NOT_ROLLED;
    }

    private Awaiting die() {
        return new Awaiting.Roll(
                List.of(situation.position().geometry.variant.kinds().size()));
    }

    private Choices offered() {
        return match.withDie() ? situation.legalFor(rolledFace) : situation.legal();
    }

    private Result<Step, Illegal> offerOrAcceptDraw(int seat) {
        if (offer.isEmpty()) {
            return Result.ok(Step.to(new ChessGame(match, situation, awaiting, rolledFace, OptionalInt.of(seat))));
        }
        return offer.getAsInt() == seat
                ? Result.refused(Illegal.because("your offer of a draw already stands"))
                : Result.ok(ending("agreement", BOTH_SEATS));
    }

    private Step ending(String reason, List<Integer> winners) {
        return Step.to(new ChessGame(match, situation, new Awaiting.Nothing(reason, winners), NOT_ROLLED, offer));
    }
}
